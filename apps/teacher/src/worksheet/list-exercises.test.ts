import { expect, test } from 'vitest'
import { planExercises } from './list-exercises.ts'

const listOf = (entries) => ({ title: 'T', lang: 'en', entries })

test('every word is in one even part, shuffled the same way each time', () => {
  const entries = Array.from({ length: 11 }, (_, at) => ({ term: `t${at}`, meaning: `m${at}` }))
  const list = listOf([...entries, { term: 'bare' }])
  const { matchings, spellings } = planExercises(list)
  expect(matchings.map((part) => part.entries)).toEqual([entries.slice(0, 6), entries.slice(6)])
  expect(new Set(matchings[0].clues)).toEqual(new Set(matchings[0].entries))
  expect(matchings[0].clues).not.toEqual(matchings[0].entries)
  expect([spellings, planExercises(list).matchings]).toEqual([['bare'], matchings])
})

test('only the examples that hold their terms become gaps', () => {
  const { gapFills } = planExercises(
    listOf([
      { term: 'bed', example: 'Bed is in the bedroom.' },
      { term: 'cat', example: 'I like category (c++) games.' },
    ]),
  )
  expect(gapFills).toEqual([
    { bank: ['bed'], sentences: [{ answer: 'bed', text: '____ is in the bedroom.', hint: 'b…' }] },
  ])
})

test('a hint does not give its word away', () => {
  const entry = { term: 'bed', meaning: 'a bed for one', example: 'I go to bed.' }
  expect(planExercises(listOf([entry])).gapFills[0].sentences[0].hint).toBe('a ____ for one')
})
