import type { Question } from '../lessons/lesson.ts'
import type { Entry } from '../lists/word-list.ts'

/** Reads `prompt | choice / *right choice / choice | explanation | picture`. */
export function questionOf(row: string): Question {
  const [prompt = '', marked = '', explanation = '', picture] = row.split(' | ')
  const choices = marked.split(' / ')
  return {
    prompt,
    choices: choices.map((choice) => choice.replace(/^\*/, '')),
    correct: choices.flatMap((choice, index) => (choice.startsWith('*') ? index : [])),
    explanation,
    ...(picture && { picture }),
  }
}

/** Reads `term | meaning | example | picture`. */
export function entryOf(row: string, group: string): Entry {
  const [term = '', meaning = '', example = '', picture] = row.split(' | ')
  return { term, meaning, example, group, ...(picture && { picture }) }
}
