import { lessonToMark } from '@lexicade/word-data/result-code'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createMarker } from './marker.ts'
import { itemsOfCode } from './marking.ts'

const CHOICES = ['am', 'is', 'are']
const choice = fc.nat(CHOICES.length - 1)
const lessonOf = (questions) => ({ title: 'T', questions })
const listOf = (...entries) => ({
  title: 'T',
  lang: 'en',
  entries: entries.map(([term, meaning]) => ({ term, meaning })),
})

function verdicts(played, latest, items) {
  const marks = createMarker({ latest: lessonToMark(latest) })({ items }, lessonToMark(played))
  return Array.from(marks, ([{ number }, { verdict }]) => `${number} ${verdict}`)
}

test('the latest key marks every answer, however questions and choices are reordered or removed', () => {
  const question = fc.record({
    key: choice,
    newKey: choice,
    answer: choice,
    turn: choice,
    order: fc.nat(),
    isKept: fc.boolean(),
  })
  fc.assert(
    fc.property(fc.array(question, { minLength: 1 }), (plans) => {
      const played = lessonOf(
        plans.map(({ key }, at) => ({
          prompt: 'What is it?',
          picture: `p${at}`,
          choices: CHOICES.map((each) => each + at),
          correct: [key],
        })),
      )
      const kept = [...plans.entries()]
        .filter(([at, { isKept }]) => isKept || at === 0)
        .sort((a, b) => a[1].order - b[1].order)
      const latest = lessonOf(
        kept.map(([at, { newKey, turn }]) => {
          const { choices: old, ...rest } = played.questions[at]
          const choices = [...old.slice(turn), ...old.slice(0, turn)]
          return { ...rest, choices, correct: [choices.indexOf(old[newKey])] }
        }),
      )
      let lastNumber = kept.length
      const expected = plans.map(({ key, newKey, answer }, at) => {
        const place = kept.findIndex(([each]) => each === at)
        const isRight = answer === (place < 0 ? key : newKey)
        return `${place < 0 ? ++lastNumber : place + 1} ${isRight ? 'right' : 'wrong'}`
      })
      const items = itemsOfCode(
        played,
        plans.map(({ answer }) => answer),
      )
      expect(verdicts(played, latest, items)).toEqual(expected)
    }),
  )
})

test.each([
  ['a reworded question keeps its column', { prompt: 'I ___ 10.' }, '1 right'],
  ['a respelt answer stays right', { choices: ['Am', 'is', 'are'] }, '1 right'],
  [
    'a key that the pupil was not offered changes nothing',
    { choices: ['am', 'was'], correct: [1] },
    '1 right',
  ],
  [
    'another question in its place does not mark it',
    { prompt: 'He ___ ten.', correct: [1] },
    '2 right',
  ],
])('%s', (_name, change, expected) => {
  const question = { prompt: 'I ___ ten.', choices: CHOICES, correct: [0] }
  const played = lessonOf([question])
  expect(
    verdicts(played, lessonOf([{ ...question, ...change }]), itemsOfCode(played, [0])),
  ).toEqual([expected])
})

test('a corrected term makes its true spelling right, and an unasked entry counts for nothing', () => {
  const played = listOf(['recieve', 'recibir'], ['cat', 'gato'], ['dog', 'perro'])
  const latest = listOf(['receive', 'recibir'], ['dog', 'el perro'])
  const items = [
    { item: 0, isRight: false, hints: 0, given: 'Receive' },
    { item: 2, isRight: true, hints: 1 },
  ]
  expect(verdicts(played, latest, items)).toEqual(['1 right', '2 hinted'])
  expect(verdicts(played, played, itemsOfCode(lessonToMark(played), [0, 2, 1]))).toEqual([
    '1 right',
    '3 wrong',
  ])
})
