import { spell, tileAt, type Board, type Path, type TileKind } from './board.ts'
import type { Twist } from './daily/twists.ts'
import { MIN_WORD_LENGTH } from './search.ts'

/** From the letters worth 1 to those worth 5. */
const LETTERS_BY_VALUE = ['AEILNORSTU', 'CDGHMP', 'BFWY', 'KV', 'JQXZ']
const LETTER_VALUES = new Map(
  LETTERS_BY_VALUE.flatMap((letters, index) =>
    [...letters].map((letter) => [letter, index + 1] as const),
  ),
)
const POINTS_PER_VALUE = 10
const BONUS_PER_LETTER = 100
/** The plainest five-letter word just reaches it. */
const HIGH_SCORE = 200

export const MULTIPLIERS: Readonly<Record<TileKind, number>> = {
  plain: 1,
  fire: 1,
  gold: 2,
  emerald: 3,
  sapphire: 4,
  diamond: 5,
}

export const GOLD_LENGTH = 5
/** For words one, two, and three or more letters past `GOLD_LENGTH`. */
export const GEMS: readonly TileKind[] = ['emerald', 'sapphire', 'diamond']

export const letterValue = (letter: string): number => LETTER_VALUES.get(letter) ?? 0

/** Each gold tile doubles, but only the best gem counts: stacked, one word would decide a game. */
export function multiplierOf(board: Board, path: Path, twist?: Twist): number {
  const kinds = path.map((cell) => tileAt(board, cell).kind)
  const golds = kinds.filter((kind) => kind === 'gold').length
  const gems = kinds.filter((kind) => GEMS.includes(kind)).map((kind) => MULTIPLIERS[kind])
  const fire = kinds.includes('fire') ? (twist?.fireMultiplier ?? 1) : 1
  return MULTIPLIERS.gold ** golds * Math.max(1, ...gems) * fire
}

/** The tiles' values, doubled for each letter past the third, times its multiplier. */
export function pointsFor(board: Board, path: Path, bonusWord?: string, twist?: Twist): number {
  const word = spell(board, path)
  const value = path.reduce((sum, cell) => sum + letterValue(tileAt(board, cell).letter), 0)
  const lengthFactor = 2 ** (word.length - MIN_WORD_LENGTH)
  const bonus = word === bonusWord ? bonusFor(word, twist) : 0
  return value * POINTS_PER_VALUE * lengthFactor * multiplierOf(board, path, twist) + bonus
}

export const isHighScore = (points: number): boolean => points >= HIGH_SCORE

export const bonusFor = (word: string, twist?: Twist): number =>
  word.length * BONUS_PER_LETTER * (twist?.bonusMultiplier ?? 1)

/** The special tiles that a word earns. */
export function rewardsFor(word: string, twist?: Twist): TileKind[] {
  if (word.length < (twist?.goldLength ?? GOLD_LENGTH)) return []
  const gem = GEMS[Math.min(word.length - GOLD_LENGTH, GEMS.length) - 1]
  return gem ? ['gold', gem] : ['gold']
}
