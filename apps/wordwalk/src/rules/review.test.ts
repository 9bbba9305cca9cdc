import { addDays } from '@lexicade/engine-core/calendar'
import { expect, test } from 'vitest'
import { dueItems, withReview } from './review.ts'

const DAY_0 = '2027-01-04'
const source = { pupil: 1, fingerprint: 'A', title: 'Pets', fragment: '#ready=1.pets' }

test('a missed word comes back after 1, 3, 7 and 14 days, and a new miss starts that again', () => {
  let decks = withReview([], source, { missed: [0, 1], known: [0, 1, 2] }, DAY_0)
  const seen = [[], []]
  for (let day = 0; day < 60; day++) {
    const today = addDays(DAY_0, day)
    const due = decks[0] ? dueItems(decks[0], today) : []
    for (const item of due) seen[item].push(day)
    decks = withReview(decks, source, { missed: day === 4 ? [1] : [], known: due }, today)
  }
  expect(seen).toEqual([
    [1, 4, 11, 25],
    [1, 4, 5, 8, 15, 29],
  ])
  expect(decks).toEqual([])
})

test('practice on the day of the miss does not put off its review, nor touch another pupil’s', () => {
  const missed = { missed: [3], known: [] }
  const both = withReview(
    withReview([], source, missed, DAY_0),
    { ...source, pupil: 2 },
    missed,
    DAY_0,
  )
  const tomorrow = addDays(DAY_0, 1)
  const practised = withReview(both, source, { missed: [], known: [3] }, DAY_0)
  const reviewed = withReview(practised, source, { missed: [], known: [3] }, tomorrow)
  expect(practised.map((deck) => dueItems(deck, tomorrow))).toEqual([[3], [3]])
  expect(reviewed.map((deck) => [deck.pupil, dueItems(deck, tomorrow)])).toEqual([
    [1, []],
    [2, [3]],
  ])
})

test('a review is short, with the least known words first', () => {
  const cards = Array.from({ length: 20 }, (_, item) => ({
    item,
    box: item < 18 ? 2 : 0,
    due: DAY_0,
  }))
  expect(dueItems({ ...source, cards }, DAY_0)).toEqual([18, 19, 0, 1, 2, 3])
})
