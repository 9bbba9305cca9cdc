/** A tile that clears others when a word uses it. */
export const POWERS = ['wave', 'cracker', 'comet'] as const
export type Power = (typeof POWERS)[number]

/** A tile that a page can ask the player to get rid of. */
export const TARGETS = ['lock', 'bookmark', 'stone', 'ice', 'ink'] as const
export type Target = (typeof TARGETS)[number]

export const TRAITS = [...POWERS, ...TARGETS, 'gap'] as const
export type Trait = (typeof TRAITS)[number]

/** What an attack can turn a plain tile into. */
export type Hazard = Exclude<Target, 'bookmark'> | 'fire'

export type Goal =
  /** Leave none of them on the board. */
  | { kind: Target }
  | { kind: 'score'; points: number }
  | { kind: 'theme'; name: string; words: readonly string[] }
  /** No new tiles come. `words`, played in order, take every tile. */
  | { kind: 'clear'; words: readonly string[] }
  | { kind: 'boss'; health: number }

/** The marks of a page's `layout`. */
export const LEGEND = {
  '.': 'plain',
  _: 'gap',
  '#': 'lock',
  v: 'bookmark',
  o: 'stone',
  '*': 'ice',
  '%': 'ink',
  '~': 'wave',
  '@': 'cracker',
  '|': 'comet',
  '!': 'fire',
  $: 'gold',
  '+': 'emerald',
} as const

export interface Page {
  /** It also seeds the page's letters. */
  title: string
  /** The page's one idea, as the worm says it. */
  line: string
  goals: readonly Goal[]
  /** For one, two and three stars: the most moves, or on a page to clear, the most tiles left. */
  limits: readonly [one: number, two: number, three: number]
  /** Seven rows of seven marks. Without it, every tile is plain. */
  layout?: string
  /** For each cell that is no gap, in reading order. Without them, they are drawn. */
  letters?: string
  /** A word of `length` letters or more leaves this tile in place of its last. */
  prize?: { tile: Power | 'gold'; length: number }
  /** One comes after `every` moves, each in its turn. */
  attacks?: { every: number; cycle: readonly (readonly [hazard: Hazard, count: number])[] }
}

export type BookId = 'wood' | 'sea' | 'desert' | 'snow' | 'manor' | 'stars'

export interface Book {
  id: BookId
  title: string
  /** What is new in it. */
  blurb: string
  /** The tile that stands for it on the shelf. */
  emblem: Power | Target
  /** What the dragon calls himself in this book. */
  boss: string
  /** The worm's words once he is beaten. */
  ending: string
  pages: readonly Page[]
}
