import { checkSpelling, isSpelledRight } from '@lexicade/word-data/spelling'
import type { Answer, Task } from '../task.ts'

/** Whether an answer is right, and its text. `undefined` for one that the task does not offer. */
export function judge(
  task: Task,
  given: Answer['given'],
): { isRight: boolean; text: string } | undefined {
  if (task.kind === 'meet') return { isRight: true, text: '' }
  if (task.kind === 'choice') return task.choices.find(({ value }) => value === given)
  if (typeof given !== 'string' || given.trim() === '') return undefined
  const isRight =
    task.kind === 'order'
      ? given === task.accepted[0]
      : isSpelledRight(checkSpelling(given, task.accepted))
  return { isRight, text: given.trim() }
}
