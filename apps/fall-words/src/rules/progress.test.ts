import { expect, it } from 'vitest'
import { checkWins, mergeProgress, noProgress, ratingOf, recordWin } from './progress.ts'
import { rate } from './rating.ts'

const dictionary = new Set(['CAT', 'DOG', 'AT'])
const win = (id, words, isWithinPar = true) => ({ id, words, isWithinPar })

it.each([
  [['CAT', 'DOG'], true, 3],
  [['CAT'], false, 2],
  [['CAT', 'XQZ'], true, 2],
  [['AT'], true, 2],
  [['XQZ'], false, 1],
])('rates %j, within par %s, as %i', (words, isWithinPar, rating) => {
  expect(rate({ words, isWithinPar }, dictionary)).toBe(rating)
})

it('keeps the best rating, and the order of first wins', () => {
  const wins = [win('b', ['XQZ']), win('a', ['CAT']), win('b', ['DOG']), win('a', ['XQZ'], false)]
  const { won } = wins.reduce((sum, each) => recordWin(sum, each, dictionary), noProgress())
  expect(won).toEqual([
    { id: 'b', rating: 3 },
    { id: 'a', rating: 3 },
  ])
})

it('rates every win that came before the dictionary once it arrives', () => {
  const wins = [win('a', ['CAT']), win('a', ['XQZ']), win('b', ['XQZ'])]
  const early = wins.reduce((sum, each) => recordWin(sum, each, undefined), noProgress())
  expect(ratingOf(early, 'a')).toBe(2)
  expect(checkWins(early, dictionary)).toEqual({
    won: [
      { id: 'a', rating: 3 },
      { id: 'b', rating: 2 },
    ],
    unchecked: [],
  })
})

it('merges to the best of both, unchecked wins included', () => {
  const mine = {
    won: [
      { id: 'a', rating: 3 },
      { id: 'b', rating: 1 },
    ],
    unchecked: [],
  }
  const theirs = recordWin(
    {
      won: [
        { id: 'b', rating: 2 },
        { id: 'a', rating: 1 },
      ],
      unchecked: [],
    },
    win('c', ['DOG']),
    undefined,
  )
  const merged = checkWins(mergeProgress(mine, theirs), dictionary)
  expect(['a', 'b', 'c'].map((id) => ratingOf(merged, id))).toEqual([3, 2, 3])
})
