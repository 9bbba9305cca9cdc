import { clamp } from '@lexicade/engine-core/numbers'
import type { Random } from '@lexicade/engine-core/random'
import { CELLS, columnOf, neighboursOf } from './board.ts'

const bagOf = (counts: Record<string, number>): string[] =>
  Object.entries(counts).flatMap(([letter, count]) => [...letter.repeat(count)])

const VOWELS = bagOf({ A: 24, E: 34, I: 18, O: 18, U: 7 })
const CONSONANTS = [
  ...bagOf({ T: 22, S: 20, R: 21, N: 18, L: 16, D: 13, C: 9, P: 9, M: 8, H: 8, G: 8 }),
  ...bagOf({ B: 6, F: 5, W: 5, Y: 5, K: 3, V: 3, J: 1, Q: 1, X: 1, Z: 1 }),
]

const VOWEL_SHARE = 0.405
/** How hard a shortage or glut of vowels pushes the next draw the other way. */
const STEERING = 3
const MIN_CHANCE = 0.1
const MAX_CHANCE = 0.85

export const isVowel = (letter: string): boolean => 'AEIOU'.includes(letter)

/** Words eat vowels faster than consonants, so unsteered columns silt up from the bottom. */
function vowelChance(letters: readonly (string | undefined)[], cell: number): number {
  const column = CELLS.filter((other) => columnOf(other) === columnOf(cell))
  const around = [...column, ...neighboursOf(cell)].flatMap((other) => letters[other] ?? [])
  if (around.length === 0) return VOWEL_SHARE
  const shortage = VOWEL_SHARE - around.filter(isVowel).length / around.length
  return clamp(VOWEL_SHARE + shortage * STEERING, MIN_CHANCE, MAX_CHANCE)
}

/** Fills the holes in `known`, from the bottom up, and returns the whole board's letters. */
export function drawLetters(known: readonly (string | undefined)[], random: Random): string {
  const letters = [...known]
  for (const cell of [...CELLS].reverse()) {
    if (letters[cell] !== undefined) continue
    const bag = random.float() < vowelChance(letters, cell) ? VOWELS : CONSONANTS
    const first = random.pick(bag)
    const isRepeat = neighboursOf(cell).some((other) => letters[other] === first)
    letters[cell] = isRepeat ? random.pick(bag) : first
  }
  return letters.join('')
}
