import type { Random } from '@lexicade/engine-core/random'
import { dictionary, isCommonWord } from '../proof/words.ts'

const SPARE_TILES = 2
const SPARES = 'AAEEIOURSTLNDCPMH'
const SPARES_TRIED = 6
/** Too gloomy or too odd for the answer of the day, alone or as part of a word. */
const UNWANTED = `
  abus arisen arson assort blood bomb booze borne bosom breast cancer casket coffin coma concur
  corpse crass cruel cursor dead death devil drivel drug drunk dying eater fatal garble grave
  hatred heroin idiot indent inter irate kill knife leach lethal liquor livest loser morgue
  moron murd naked nazi nearer negate pistol poison pseudo rabid racis rape rarest rifle satan
  shoot sicken sigma sinner slave sperm spigot starve strip stupid suffer taker terror tumor
  urine victim weapon wisest`
  .trim()
  .split(/\s+/)

export interface Rack {
  word: string
  /** In alphabetical order, which gives nothing away. */
  tiles: string
  /** Every word of the same length that the tiles make. */
  words: string[]
  /** The common ones among them, but for `word`. */
  rivals: string[]
}

const WORDS = [...dictionary.words()]
  .filter(({ length }) => length === 5 || length === 6)
  .map((word) => word.toUpperCase())

export const ANSWERS = WORDS.filter((word) => {
  const lower = word.toLowerCase()
  const isPlain = !/[^s]s$|ed$|ing$/.test(lower) && !UNWANTED.some((part) => lower.includes(part))
  return isPlain && isCommonWord(lower) && dictionary.commonness(lower) === 'very-common'
})

function canMake(word: string, tiles: string): boolean {
  let left = tiles
  for (const char of word) {
    if (!left.includes(char)) return false
    left = left.replace(char, '')
  }
  return true
}

/** The word's letters, with the spare tiles that give it the most rivals. */
export function rackFor(word: string, random: Random): Rack {
  const own = new RegExp(`[${word}]`, 'g')
  const near = WORDS.filter(
    (other) => other.length === word.length && other.replace(own, '').length <= SPARE_TILES,
  )
  const racks = Array.from({ length: SPARES_TRIED }, (): Rack => {
    const spares = random.shuffle([...SPARES]).slice(0, SPARE_TILES)
    const tiles = [...word, ...spares].sort().join('')
    const words = near.filter((other) => canMake(other, tiles))
    const rivals = words.filter((other) => other !== word && isCommonWord(other.toLowerCase()))
    return { word, tiles, words, rivals }
  })
  return racks.reduce((best, rack) => (rack.rivals.length > best.rivals.length ? rack : best))
}

/** The rivals that have every letter which the stage names, and so cannot be ruled out unseen. */
export const rivalsWith = ({ rivals }: Rack, named: string): string[] =>
  rivals.filter((rival) => [...named].every((char) => rival.includes(char)))
