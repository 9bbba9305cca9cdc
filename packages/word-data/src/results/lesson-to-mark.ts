import type { Lesson } from '../lessons/lesson.ts'
import { isWordList, type Material } from '../material.ts'

/** The two answers that a result code can hold for an entry of a word list. */
export const ENTRY_MARKS = { right: 0, missed: 1 } as const

/** The lesson against which a result code is read. A list gives one question for each entry. */
export function lessonToMark(material: Material): Lesson {
  if (!isWordList(material)) return material
  const questions = material.entries.map(({ term, meaning }) => ({
    prompt: meaning ? `${term} – ${meaning}` : term,
    choices: ['Right first time', 'Missed'],
    correct: [ENTRY_MARKS.right],
  }))
  return { title: material.title, questions }
}
