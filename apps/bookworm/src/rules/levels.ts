const LETTERS_PER_LEVEL = 50

const RANKS = [
  'New Reader',
  'Page Turner',
  'Borrower',
  'Shelver',
  'Scribe',
  'Bookbinder',
  'Cataloguer',
  'Storyteller',
  'Librarian',
  'Scholar',
  'Archivist',
  'Curator',
  'Professor',
  'Lexicographer',
  'Head Librarian',
  'Poet Laureate',
  'Sage',
]
const TOP_RANK = 'Grand Bookworm'

/** The heat that lights one fire. */
export const FIRE_HEAT = 120
/** Heat climbs fast to a fire every move, and more slowly from there. */
const STEEP_LEVELS = 10
const FIRST_HEAT = 10
const STEEP_HEAT = 15
const LATE_HEAT = 7
/** Long words keep the library cool. */
const COOL_LENGTH = 5
const COOLING = 0.75

/** The worm grows by the letters that it has eaten. */
export const levelOf = (eaten: number): number => 1 + Math.floor(eaten / LETTERS_PER_LEVEL)

/** From 0 to 1. */
export const levelProgress = (eaten: number): number =>
  (eaten % LETTERS_PER_LEVEL) / LETTERS_PER_LEVEL

export const rankOf = (level: number): string => RANKS[level - 1] ?? TOP_RANK

export function heatOf(word: string, level: number): number {
  const steepLevels = Math.min(level, STEEP_LEVELS)
  const heat = FIRST_HEAT + STEEP_HEAT * (steepLevels - 1) + LATE_HEAT * (level - steepLevels)
  return word.length >= COOL_LENGTH ? Math.floor(heat * COOLING) : heat
}
