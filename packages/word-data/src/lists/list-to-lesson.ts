import { ReadError } from '../files/file-limits.ts'
import { quote } from '../files/report.ts'
import { foldText } from '../files/tidy-text.ts'
import type { Lesson } from '../lessons/lesson.ts'
import { isOwnPicture, type WordList } from './word-list.ts'

const WRONG_CHOICES = 3

/** A prompt with its one right answer. */
interface Pair {
  prompt: string
  answer: string
}

/** For each pair, its answer among up to three of the answers that follow it. */
export function borrowChoices(pairs: Pair[]): { choices: string[]; correct: number[] }[] {
  const pool = pairs.map(({ prompt, answer }) => ({
    answer,
    spelling: foldText(answer),
    asks: foldText(prompt),
  }))
  return pool.map(({ answer, asks }, at) => {
    // Another answer to the same prompt would be right too.
    const taken = new Set(pool.filter((other) => other.asks === asks).map((same) => same.spelling))
    const choices: string[] = []
    for (const other of [...pool.slice(at + 1), ...pool.slice(0, at)]) {
      if (taken.has(other.spelling)) continue
      taken.add(other.spelling)
      if (choices.push(other.answer) === WRONG_CHOICES) break
    }
    const position = at % (choices.length + 1)
    choices.splice(position, 0, answer)
    return { choices, correct: [position] }
  })
}

/**
 * Asks each meaning, with its term among other terms. `warn` is told of whatever a lesson cannot
 * hold. Throws a `ReadError` when the list gives no question.
 */
export function listToLesson(list: WordList, warn?: (warning: string) => void): Lesson {
  const { title, intro, entries } = list
  const asked = entries.flatMap(({ term, meaning, picture }) =>
    meaning ? { prompt: meaning, answer: term, picture } : [],
  )
  if (asked.length === 0) {
    throw new ReadError(
      'This is a spelling list: its words have no meanings to ask. Use it as a word list, or give each word a meaning.',
    )
  }
  const questions = borrowChoices(asked).flatMap((answers, at) => {
    const { prompt = '', picture } = asked[at] ?? {}
    if (answers.choices.length < 2) return []
    return { prompt, ...answers, ...(picture && !isOwnPicture(picture) && { picture }) }
  })
  if (questions.length === 0) {
    throw new ReadError(
      'A lesson needs at least two terms with different meanings, so that each has a wrong choice.',
    )
  }
  const prompts = new Set(questions.map(({ prompt }) => prompt))
  const unasked = entries.filter(({ meaning = '' }) => !prompts.has(meaning))
  const losses = [
    entries.some(({ example }) => example) && 'the examples',
    entries.some(({ group }) => group) && 'the groups',
    entries.some(({ picture = '' }) => isOwnPicture(picture)) && 'your own pictures',
    unasked.length > 0 &&
      `terms with no meaning of their own (${unasked.map(({ term }) => quote(term)).join(', ')})`,
  ].filter(Boolean)
  if (losses.length > 0) {
    warn?.(`A lesson leaves out ${losses.join(' and ')}. A word list keeps them.`)
  }
  return { title, ...(intro && { intro }), questions }
}
