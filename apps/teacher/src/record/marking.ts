import type { ItemResult } from '@lexicade/word-data/item-result'
import type { Lesson, Question } from '@lexicade/word-data/lesson'
import { ENTRY_MARKS, lessonToMark } from '@lexicade/word-data/result-code'
import type { Entry } from '@lexicade/word-data/word-list'
import { addTo } from '../model/groups.ts'

export interface Mark {
  verdict: 'right' | 'hinted' | 'wrong'
  given?: string
}

const SIDE_SEPARATOR = ' – '
const [SAMPLE] = lessonToMark({ title: '', lang: 'en', entries: [{ term: '' }] }).questions

/** Whether this stands for a word list, each entry of which is marked as a question. */
export const marksWordList = ({ questions }: Lesson): boolean =>
  questions.every(({ choices }) => choices[0] === SAMPLE?.choices[0])

export function entryOf({ prompt }: Question): Entry {
  const [term = '', ...rest] = prompt.split(SIDE_SEPARATOR)
  return rest.length > 0 ? { term, meaning: rest.join(SIDE_SEPARATOR) } : { term }
}

export const answersOf = ({ choices, correct }: Question): string[] =>
  correct.map((at) => choices[at] ?? '')

/** What a short code says. An entry that the game did not ask is left out. */
export function itemsOfCode(lesson: Lesson, firstTries: readonly number[]): ItemResult[] {
  const isList = marksWordList(lesson)
  return firstTries.flatMap((choice, item) => {
    const isRight = lesson.questions[item]?.correct.includes(choice) ?? false
    if (!isList) return { item, isRight, hints: 0, choice }
    return choice === ENTRY_MARKS.unasked ? [] : { item, isRight, hints: 0 }
  })
}

type Likeness = (question: Question, at: number) => unknown

const sorted = (texts: readonly string[]): string[] => [...texts].sort()

/** The ways in which an item may still be known after an edit, surest first. */
const ENTRY_LIKENESSES: Likeness[] = [
  ({ prompt }) => prompt,
  (question) => entryOf(question).term,
  (question) => sorted(Object.values(entryOf(question))),
  (question, at) => [entryOf(question).meaning ?? question.prompt, at],
  (question) => entryOf(question).meaning ?? question.prompt,
  // A corrected slip, such as swapped or doubled letters, leaves the same set of letters.
  (question, at) => [sorted([...new Set(entryOf(question).term.toLowerCase())]), at],
]
const QUESTION_LIKENESSES: Likeness[] = [
  (each) => [each.prompt, each.picture, sorted(each.choices), sorted(answersOf(each))],
  ({ prompt, picture, choices }) => [prompt, picture, sorted(choices)],
  (each) => [each.prompt, sorted(answersOf(each))],
  ({ prompt, picture }, at) => [prompt, picture, at],
  (each, at) => [sorted(each.choices), sorted(answersOf(each)), at],
]

/** For each item that was played, its place in the latest version, unless it has gone. */
export function align(played: Lesson, latest: Lesson): (number | undefined)[] {
  const places: (number | undefined)[] = played.questions.map(() => undefined)
  for (const likeness of marksWordList(played) ? ENTRY_LIKENESSES : QUESTION_LIKENESSES) {
    if (!places.includes(undefined)) break
    const taken = new Set(places)
    const free = new Map<string, number[]>()
    latest.questions.forEach((question, at) => {
      if (!taken.has(at)) addTo(free, JSON.stringify(likeness(question, at)), at)
    })
    played.questions.forEach((question, at) => {
      places[at] ??= free.get(JSON.stringify(likeness(question, at)))?.shift()
    })
  }
  return places
}

const markOf = ({ hints }: ItemResult, isRight: boolean, given?: string): Mark => {
  if (!isRight) return { verdict: 'wrong', given }
  return { verdict: hints > 0 ? 'hinted' : 'right' }
}

export const markAsPlayed = (item: ItemResult): Mark => markOf(item, item.isRight, item.given)

/** An answer that was refused becomes right if the entry has since been corrected to it. */
export function markEntry(item: ItemResult, played: Question, latest: Question): Mark {
  if (item.isRight || played.prompt === latest.prompt) return markAsPlayed(item)
  const isGiven = (side: string): boolean => side.toLowerCase() === item.given?.toLowerCase()
  const has = (question: Question): boolean => Object.values(entryOf(question)).some(isGiven)
  return markOf(item, has(latest) && !has(played), item.given)
}

/** The latest key counts, provided that the pupil was offered its answer and theirs still exists. */
export function markQuestion(item: ItemResult, played: Question, latest: Question): Mark {
  const given = played.choices[item.choice ?? -1] ?? item.given
  if (given === undefined) return markAsPlayed(item)
  const answers = answersOf(latest)
  const isComparable =
    latest.choices.includes(given) && answers.some((answer) => played.choices.includes(answer))
  return markOf(item, isComparable ? answers.includes(given) : item.isRight, given)
}
