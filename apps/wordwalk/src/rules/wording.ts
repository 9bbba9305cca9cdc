import { sayBlanks } from '@lexicade/engine-core/wording'
import { answersOf, labelOf, type Task } from './task.ts'

export const VERDICT_TEXTS = { right: 'Correct!', wrong: 'Try again next time.' } as const

const spoken = (...lines: (string | undefined | false)[]): string =>
  sayBlanks(lines.filter(Boolean).join('\n'))

/** For a screen reader, which is itself a voice, and so says a heard word too. */
export function describeTask(task: Task): string {
  const { heading, picture, heard, prompt, clue } = task
  const choices =
    task.kind === 'choice'
      ? task.choices.map(({ text }, place) => `${labelOf(task, place)}: ${text}`)
      : []
  const example = task.kind === 'meet' && task.example?.text
  const shown = picture?.description && `Picture: ${picture.description}`
  return spoken(heading, shown, heard?.text, prompt?.text, clue?.text, example, ...choices)
}

export function describeVerdict(task: Task, verdict: keyof typeof VERDICT_TEXTS): string {
  const correction = verdict === 'wrong' && `The answer is: ${answersOf(task).join(', or ')}`
  return spoken(VERDICT_TEXTS[verdict], correction, task.explanation)
}
