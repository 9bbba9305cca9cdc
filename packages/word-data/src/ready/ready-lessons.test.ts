import { createHash } from 'node:crypto'
import { READY_LESSONS } from '@lexicade/word-data/ready-lessons'
import { createResultCodec, lessonFingerprint } from '@lexicade/word-data/result-code'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { LessonSchema } from '../lessons/lesson.ts'
import { describePicture } from '../pictures/pictures.ts'

test('there are 24 lessons, with every topic at every level, and no two share a code tag', () => {
  const distinct = (read) => new Set(READY_LESSONS.map(read)).size
  expect(distinct(({ id }) => id)).toBe(24)
  expect(distinct(({ level, topic }) => level + topic)).toBe(9)
  expect(distinct(({ material: lesson }) => createResultCodec(lesson).tag)).toBe(24)
})

test('links and result codes that are already out there keep their meaning', () => {
  const identities = READY_LESSONS.map(
    ({ id, material: lesson }) => `${id} ${lessonFingerprint(lesson)}`,
  )
  const checksum = createHash('sha256').update(identities.toSorted().join('\n')).digest('hex')
  expect(checksum).toBe('59412450aafc8aa15e1be2c402e950926d644565f52b90a8cc586e2d2ece1bcb')
})

describe.each(READY_LESSONS)('$id', ({ material: lesson }) => {
  const { questions } = lesson

  test('has 8 to 12 valid questions, each with one answer and an explanation', () => {
    expect(v.parse(LessonSchema, lesson)).toEqual(lesson)
    expect(questions.length).toBeGreaterThanOrEqual(8)
    expect(questions.length).toBeLessThanOrEqual(12)
    for (const { choices, correct, explanation } of questions) {
      expect(correct).toHaveLength(1)
      expect(new Set(choices).size).toBe(choices.length)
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

test('no picture’s description gives its answer away', () => {
  const pictured = READY_LESSONS.flatMap(({ material: lesson }) => lesson.questions).filter(
    (q) => q.picture,
  )
  expect(pictured.length).toBeGreaterThan(40)
  for (const { picture, choices, correct } of pictured) {
    const noun = choices[correct[0]].replace(/^an? /, '')
    expect(describePicture(picture)).not.toMatch(new RegExp(`\\b${noun}`, 'i'))
  }
})
