import { encodeLink } from '@lexicade/engine-core/link'
import { createTestPage } from '@lexicade/engine-core/test-page'
import { resultLink } from '@lexicade/word-data/result'
import { expect, test } from 'vitest'
import { createListLoader } from '../material/assignment.ts'
import { parseMaterialRoute } from '../material/route.ts'
import { openListSaves } from '../material/saves.ts'
import { stampResult } from './hand-in.ts'

const resultsWith = (misses) =>
  Array.from({ length: 16 }, (_, item) =>
    item < misses
      ? { item, isRight: false, hints: 1, given: `slip ${item}` }
      : { item, isRight: true, hints: 0 },
  )

async function stamper() {
  const load = createListLoader(openListSaves(createTestPage().openSave))
  const assignment = await load(parseMaterialRoute('#ready=1.animals&name=Ana'))
  return (play, misses, today) =>
    stampResult({ assignment, play, results: resultsWith(misses) }, 'game', today)
}

test('an attempt keeps its date and number however often it is handed in', async () => {
  const stamp = await stamper()
  const stamps = [
    stamp('first', 3, '2027-01-04'),
    stamp('replay', 1, '2027-01-05'),
    stamp('replay', 0, '2027-01-06'),
    stamp('first', 3, '2027-01-07'),
    stamp('replay', 0, '2027-01-06'),
    stamp('replay', 0, '2027-01-20'),
  ]
  expect(stamps.map(({ attempt, date }) => `${attempt} ${date.slice(-2)}`)).toEqual([
    '1 04',
    '2 05',
    '3 06',
    '1 04',
    '3 06',
    '4 20',
  ])
  expect(stamps[0]).toMatchObject({ pupil: 'Ana', title: 'Animals' })
})

test('the result of sixteen words makes a QR code that is easy to scan', async () => {
  const stamp = await stamper()
  expect((await encodeLink(resultLink, stamp('first', 8, '2027-01-04'))).length).toBeLessThan(450)
})
