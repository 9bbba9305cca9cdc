import { createHash } from 'node:crypto'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { readDictionary } from '../dictionary/node.ts'
import { LessonSchema } from '../lessons/lesson.ts'
import { WordListSchema } from '../lists/word-list.ts'
import { isWordList } from '../material.ts'
import { describePicture } from '../pictures/pictures.ts'
import { createResultCodec, lessonFingerprint } from '../results/result-code.ts'
import { findReadyLesson, READY_LESSONS, READY_PICTURES } from './ready-lessons.ts'
import { RETIRED_LESSONS } from './retired-lessons.ts'

const lists = READY_LESSONS.filter(({ material }) => isWordList(material))
const lessons = READY_LESSONS.filter(({ material }) => !isWordList(material)).map(
  ({ id, material }) => ({ id, lesson: material }),
)
const everyVersion = [...RETIRED_LESSONS, ...lessons]

const wordsOf = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? []
const contains = (text, term) => new RegExp(`\\b${term}(e?s)?\\b`, 'i').test(text)
const distinct = (values) => new Set(values).size

function checksumOf(versions) {
  const identities = versions.map(({ id, lesson }) => `${id} ${lessonFingerprint(lesson)}`)
  return createHash('sha256').update(identities.toSorted().join('\n')).digest('hex')
}

test('there are 48 or more, with every topic at every level, and none shares an id or a title', () => {
  expect(READY_LESSONS.length).toBeGreaterThanOrEqual(48)
  expect(distinct(READY_LESSONS.map(({ level, topic }) => level + topic))).toBe(9)
  expect(distinct(READY_LESSONS.map(({ id }) => id))).toBe(READY_LESSONS.length)
  expect(distinct(READY_LESSONS.map(({ material }) => material.title))).toBe(READY_LESSONS.length)
})

describe('links and result codes that are already out there', () => {
  const FIRST_RELEASE = `animals food clothes home-and-school verb-be present-simple question-words
    greetings transport jobs-and-places past-simple comparing prepositions how-much shopping
    directions phrasal-verbs feelings word-partners present-perfect conditionals
    passive-and-relative polite-requests opinions`.split(/\s+/)

  test('keep their meaning, for the lessons of the first release', () => {
    expect(FIRST_RELEASE.filter((id) => !findReadyLesson(id))).toEqual([])
    const released = FIRST_RELEASE.map((id) => everyVersion.find((version) => version.id === id))
    expect(checksumOf(released)).toBe(
      '59412450aafc8aa15e1be2c402e950926d644565f52b90a8cc586e2d2ece1bcb',
    )
  })

  test('keep their meaning, for every lesson since', () => {
    expect(checksumOf(everyVersion)).toBe(
      'dc7e9d400db26c1f84252e0bf9ccbc25d92be8962652e156641cf31a11e19fe1',
    )
  })

  test('belong to one lesson each', () => {
    const tags = everyVersion.map(({ lesson }) => createResultCodec(lesson).tag)
    expect(distinct(tags)).toBe(tags.length)
  })
})

describe.each(lessons)('the lesson $id', ({ lesson }) => {
  const { questions } = lesson

  test('has 10 to 12 valid questions, each with one answer and an explanation', () => {
    expect(v.parse(LessonSchema, lesson)).toEqual(lesson)
    expect(questions.length).toBeGreaterThanOrEqual(10)
    expect(questions.length).toBeLessThanOrEqual(12)
    for (const { choices, correct, explanation } of questions) {
      expect(correct).toHaveLength(1)
      expect(distinct(choices)).toBe(choices.length)
      expect(explanation).toBeTruthy()
    }
  })

  test('spreads its answers evenly, as a worksheet shows them unshuffled', () => {
    const counts = questions[0].choices.map(
      (_, position) => questions.filter(({ correct }) => correct[0] === position).length,
    )
    expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1)
  })
})

describe.each(lists)('the word list $id', ({ material: list }) => {
  const { entries } = list

  test('has four groups of four, with no term, meaning or picture twice', () => {
    expect(v.parse(WordListSchema, list)).toEqual(list)
    const sizes = entries.map(({ group }) => entries.filter((e) => e.group === group).length)
    expect(sizes).toEqual(Array(16).fill(4))
    for (const field of ['term', 'meaning', 'picture']) {
      const values = entries.flatMap((entry) => entry[field] ?? [])
      expect(distinct(values)).toBe(values.length)
    }
  })

  test('uses each term once, as written, in an example of 4 to 8 words', () => {
    const isFit = ({ term, example }) =>
      example.split(new RegExp(`\\b${term}\\b`)).length === 2 && /^(\S+ ){3,7}\S+$/.test(example)
    expect(entries.filter((entry) => !isFit(entry))).toEqual([])
  })

  test('gives no term away in its meaning, or in the description of its picture', () => {
    const clueOf = ({ meaning, picture }) => `${meaning} ${describePicture(picture) ?? ''}`
    expect(entries.filter((entry) => contains(clueOf(entry), entry.term))).toEqual([])
  })
})

test('each opens with a teaching card of a few short lines', () => {
  for (const { material } of READY_LESSONS)
    expect(material.intro).toMatch(/^(.{1,110}\n){1,3}.{1,110}$/)
})

test('nearly every choice is short enough for a sign in the room', () => {
  const choices = lessons.flatMap(({ lesson }) => lesson.questions).flatMap((q) => q.choices)
  expect(choices.filter(({ length }) => length > 25).length / choices.length).toBeLessThan(0.02)
})

test('beginners meet no terms of grammar', () => {
  const beginners = READY_LESSONS.filter(({ level }) => level === 'A1')
  expect(JSON.stringify(beginners.map(({ material }) => material))).not.toMatch(
    /\b(vowel|consonant|verb|noun|adjective|irregular|negative)s?\b/i,
  )
})

test('the described pictures are those that are shown, and no description gives an answer away', () => {
  const questions = everyVersion.flatMap(({ lesson }) => lesson.questions)
  const items = [...questions, ...lists.flatMap(({ material }) => material.entries)]
  expect(new Set(READY_PICTURES)).toEqual(new Set(items.flatMap(({ picture }) => picture ?? [])))
  for (const { picture, choices, correct } of questions.filter((question) => question.picture)) {
    const answer = choices[correct[0]].replace(/^an? /, '')
    // A word as short as “a” or “is” is in any description, and gives nothing away.
    expect(answer.length > 3 && contains(describePicture(picture), answer)).toBe(false)
  }
})

test('every word is in the dictionary, or is a name', async () => {
  const NAMES = wordsOf(`January February April July September November December Monday Mondays
    Tuesday Wednesday Thursday Thursdays Friday Saturday Sunday Sundays
    Africa America Australia Canada English Everest France Italian Kenya Lima Nile Paris Peru Rome Spain
    Kim Leo Max Mia Omar Paul Rosa Sara Mr TV café ch`)
  const dictionary = await readDictionary()
  const texts = READY_LESSONS.flatMap(
    ({ material: { title, intro, questions = [], entries = [] } }) => [
      title,
      intro,
      ...questions.flatMap(({ prompt, choices, explanation }) => [prompt, ...choices, explanation]),
      ...entries.flatMap(({ term, meaning, example, group }) => [term, meaning, example, group]),
    ],
  )
  const text = [...texts, ...READY_PICTURES.map(describePicture)]
    .join('\n')
    // Contractions, and endings that are being taught, such as "-ing".
    .replace(/(ca|wo)n’t|n’t|o’clock|’(s|d|m|re|ll|ve)\b| -\p{L}+/giu, '')
  const isKnown = (word) => word.length === 1 || dictionary.has(word) || NAMES.includes(word)
  expect([...new Set(wordsOf(text))].filter((word) => !isKnown(word))).toEqual([])
})
