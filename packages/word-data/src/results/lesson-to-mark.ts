import type { Lesson } from '../lessons/lesson.ts'
import { isWordList, type Material } from '../material.ts'

/** What a result code can say of an entry. One that a game could not use is `unasked`. */
export const ENTRY_MARKS = { right: 0, missed: 1, unasked: 2 } as const

/** The lesson against which a result code is read. A list gives one question for each entry. */
export function lessonToMark(material: Material): Lesson {
  if (!isWordList(material)) return material
  const questions = material.entries.map(({ term, meaning }) => ({
    prompt: meaning ? `${term} – ${meaning}` : term,
    choices: ['Right first time', 'Missed', 'Not asked'],
    correct: [ENTRY_MARKS.right],
  }))
  return { title: material.title, questions }
}
