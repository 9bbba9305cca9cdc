/** For rules and simulations, which cannot import three's `MathUtils`. If the limits cross, `min` wins. */
export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value))
}
