import type { Random } from '@lexicade/engine-core/random'
import { lettersOf } from '@lexicade/word-data/spelling'

const SHUFFLE_TRIES = 8

/** Shuffled so that they do not already give the answer, if they can be. */
export function scramble(pieces: readonly string[], random: Random): string[] {
  let blocks = [...pieces]
  for (let tries = 0; tries < SHUFFLE_TRIES && blocks.join() === pieces.join(); tries++) {
    blocks = random.shuffle(pieces)
  }
  return blocks
}

/** The word's letters, with `spare` more that are drawn from `others`. */
export function letterBlocks(
  word: string,
  others: string,
  spare: number,
  random: Random,
): string[] {
  const letters = lettersOf(word)
  const pool = lettersOf(others.toLowerCase()).filter((letter) => /\p{L}/u.test(letter))
  return scramble([...letters, ...random.shuffle([...new Set(pool)]).slice(0, spare)], random)
}

/** Which blocks the typed letters use up. `tapped` says which of two like blocks was meant. */
export function usedBlocks(
  blocks: readonly string[],
  typed: string,
  tapped: readonly number[],
): Set<number> {
  const candidates = [...new Set([...tapped, ...blocks.keys()])]
  const used = new Set<number>()
  for (const letter of lettersOf(typed.toLowerCase())) {
    const block = candidates.find((at) => !used.has(at) && blocks[at]?.toLowerCase() === letter)
    if (block !== undefined) used.add(block)
  }
  return used
}
