import { openEnvelope } from '@lexicade/engine-core/versioned'
import { expect, it } from 'vitest'
import { progressAfterYears } from '../scripts/years-of-play.ts'
import drafts from './fixtures/drafts-v1.json'
import options from './fixtures/options-v1.json'
import progress from './fixtures/progress-v1.json'
import { foundGroups } from './rules/round-state.ts'
import { draftsFormat, optionsFormat, progressFormat } from './save.ts'

it('opens version 1 of each save', () => {
  const { data } = openEnvelope(progressFormat, progress)
  expect(data).toMatchObject({ levels: { 1: ['won', 1, 0] }, endless: 2 })
  expect(foundGroups(data.games['daily=2026-12-25'])).toEqual([2])
  expect(openEnvelope(optionsFormat, options).data.needsSubmit).toBe(true)
  expect(openEnvelope(draftsFormat, drafts).data[0].groups[0].title).toBe('Birds')
})

it.each([
  ['a missing tile', { cells: [0, 1, 2] }],
  ['a selected tile that is already in a bar', { selected: [8] }],
  [
    'a group found twice',
    {
      guesses: [
        [8, 9, 10, 11],
        [11, 10, 9, 8],
      ],
    },
  ],
  ['a found group that is still among the tiles', { guesses: [[0, 1, 2, 3]], selected: [] }],
  ['too many hints', { hints: [9, 0, 0, 0] }],
])('refuses a board with %s', (_, damage) => {
  const games = { any: { ...progress.data.games['daily=2026-12-25'], ...damage } }
  const envelope = { version: 1, data: { ...progress.data, games } }
  expect(openEnvelope(progressFormat, envelope).status).toBe('damaged')
})

it('stays small after three years of daily play', () => {
  const data = progressAfterYears(3)
  expect(openEnvelope(progressFormat, { version: 1, data }).status).toBe('ok')
  expect(JSON.stringify(data).length).toBeLessThan(60_000)
})
