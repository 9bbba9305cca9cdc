import { expect, test } from 'vitest'
import { planExercises } from './list-exercises.ts'
import { shuffleChoices } from './shuffle-choices.ts'
import { canBeWritten } from './written.ts'

const SIZES = [2, 3, 7, 25]
const sameAt = (a, b) => a.filter((each, at) => each === b[at])

test.each(SIZES)(
  'B has A’s %i questions, none at its number or with its order of choices',
  (length) => {
    const questions = Array.from({ length }, (_, at) => ({
      prompt: `${at}`,
      choices: ['yes', 'no', 'maybe'],
      correct: [0],
    }))
    const [a, b] = ['A', 'B'].map((version) => shuffleChoices({ title: 'T', questions }, version))
    const [inA, inB] = [a, b].map((sheet) => sheet.map(({ prompt }) => prompt))
    expect([new Set(inB), sameAt(inA, inB)]).toEqual([new Set(inA), []])
    for (const { prompt, choices, correct } of b) {
      expect(choices[correct[0]]).toBe('yes')
      expect(choices).not.toEqual(a[prompt].choices)
    }
  },
)

test.each(SIZES)('B has A’s %i words in each part, none at its number', (length) => {
  const entries = Array.from({ length }, (_, at) => ({
    term: `t${at}`,
    meaning: `m${at}`,
    example: `Say t${at} now.`,
  }))
  const [a, b] = ['A', 'B'].map((version) => {
    const { matchings, gapFills } = planExercises({ title: 'T', lang: 'en', entries }, version)
    return [
      ...matchings.flatMap((part) => [part.entries, part.clues]),
      ...gapFills.map(({ sentences }) => sentences.map(({ answer }) => answer)),
    ]
  })
  a.forEach((part, at) =>
    expect([new Set(b[at]), sameAt(part, b[at])]).toEqual([new Set(part), []]),
  )
})

test.each([
  ['I ___ not ten.', ['am', 'is'], true],
  ['What is the past of “go”?', ['went', 'goed'], true],
  ['Which is a fruit?', ['pear', 'leek'], false],
  ['What can fly?', ['All of the above', 'bats', 'bees'], false],
  ['Why?', ['Because it had been raining all the day before', 'No'], false],
])('“%s” (%s) can be written: %s', (prompt, choices, expected) => {
  expect(canBeWritten({ prompt, choices, correct: [0] })).toBe(expected)
})
