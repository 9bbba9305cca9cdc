import type { Simulation } from '../sim/simulation.ts'
import type { LetterBatch, PlacedLetter } from './letter-batch.ts'

const VANISH_SECONDS = 0.25

/** Returns a function that draws the dropped letters, and says whether any is still vanishing. */
export function createFallenLetters(
  batch: LetterBatch,
): (letters: Simulation['letters'], seconds: number) => boolean {
  const sizes = new WeakMap<object, number>()

  return (letters, seconds) => {
    const placed: PlacedLetter[] = []
    let isVanishing = false
    for (const letter of letters) {
      const isGone = letter.state === 'gone'
      const scale = isGone ? (sizes.get(letter) ?? 0) - seconds / VANISH_SECONDS : letter.scale
      sizes.set(letter, scale)
      if (scale <= 0) continue
      isVanishing ||= isGone
      const { x, y, cos, sin } = letter.pose
      placed.push({ char: letter.char, x, y, angle: Math.atan2(sin, cos), scale })
    }
    batch.show(placed)
    return isVanishing
  }
}
