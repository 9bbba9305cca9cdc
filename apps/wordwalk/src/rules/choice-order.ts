import type { Random } from '@lexicade/engine-core/random'

/** Such a choice makes sense only at the end. */
const POINTS_UPWARDS = /\bof the above\b/i

/** The positions of `choices`, shuffled for a pupil's card or a printed sheet. */
export function orderChoices(choices: readonly string[], random: Random): number[] {
  const staysLast = (choice: number): number => Number(POINTS_UPWARDS.test(choices[choice] ?? ''))
  return random.shuffle([...choices.keys()]).sort((a, b) => staysLast(a) - staysLast(b))
}
