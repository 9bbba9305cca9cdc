import type { Star } from '../sim/stars.ts'

/** The one letter or number that is written on a star. Longer labels hang below it. */
export function faceOf({ only, spell, order }: Readonly<Star>): string | undefined {
  return only?.length === 1 && !spell ? only : order?.toString()
}

/** The tips reach a little past the circle that letters must touch, and further to carry a face. */
export const tipOf = (star: Readonly<Star>): number => star.radius + (faceOf(star) ? 0.21 : 0.09)
