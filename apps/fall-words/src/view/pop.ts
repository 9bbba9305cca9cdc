export const POP_SECONDS = 0.28

/** The size of something that appeared `age` seconds ago: from 0.4 to 1, with a little overshoot. */
export function popScale(age: number): number {
  const left = 1 - Math.min(1, age / POP_SECONDS)
  return 1 - 0.6 * left * left * (3.6 * left - 2.6)
}
