import type { Material } from 'three'
import type { Simulation } from '../sim/simulation.ts'
import type { LetterPool } from './letter-pool.ts'

const VANISH_SECONDS = 0.25

/** Returns a function that draws a simulation's letters, and says whether any is still vanishing. */
export function createFallenLetters(
  pool: LetterPool,
  material: Material,
): (letters: Simulation['letters'], seconds: number) => boolean {
  const sizes = new WeakMap<object, number>()

  return (letters, seconds) => {
    let isVanishing = false
    for (const letter of letters) {
      const isGone = letter.state === 'gone'
      const scale = isGone ? (sizes.get(letter) ?? 0) - seconds / VANISH_SECONDS : 1
      sizes.set(letter, scale)
      if (scale <= 0) continue
      isVanishing ||= isGone
      const { x, y, cos, sin } = letter.pose
      pool.place(letter.char, material, { x, y, angle: Math.atan2(sin, cos), scale })
    }
    return isVanishing
  }
}
