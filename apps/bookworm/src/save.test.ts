import { addDays } from '@lexicade/engine-core/calendar'
import { saveRound } from '@lexicade/engine-core/rounds'
import { openEnvelope } from '@lexicade/engine-core/versioned'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import fixture from './fixtures/progress-v1.json'
import { NO_PROGRESS } from './rules/progress.ts'
import { REMEMBERED_WORDS } from './rules/round-state.ts'
import { createRules } from './rules/rules.ts'
import { dictionary, sampleRound } from './rules/sample-round.ts'
import { progressFormat, roundsFormat } from './save.ts'

const step = createRules(dictionary)

const remember = (progress, state) => saveRound(roundsFormat, progress, [state.id, state])

const pathsIn = (value) =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => [
        [key],
        ...pathsIn(inner).map((rest) => [key, ...rest]),
      ])
    : []

test('a version 1 save opens whole, and plays on', () => {
  const opened = openEnvelope(progressFormat, fixture)
  expect(opened).toEqual({ status: 'ok', data: fixture.data })
  const [game] = opened.data.games
  expect(step(game, { type: 'play', path: game.hint }).state.score).toBeGreaterThan(game.score)
})

test('a save with any value changed is either refused or playable', () => {
  const spoilt = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer({ min: -2, max: 60 }))
  fc.assert(
    fc.property(fc.constantFrom(...pathsIn(fixture.data)), spoilt, (path, value) => {
      const copy = structuredClone(fixture)
      path.slice(0, -1).reduce((inner, key) => inner[key], copy.data)[path.at(-1)] = value
      const opened = openEnvelope(progressFormat, copy)
      const games = opened.status === 'ok' ? opened.data.games : []
      const after = games.map((game) => step(game, { type: 'scramble' }).state)
      const saved = { version: 2, data: after.reduce(remember, NO_PROGRESS) }
      expect(openEnvelope(progressFormat, saved).status).toBe('ok')
    }),
    { numRuns: 150 },
  )
})

test('three years of dailies and many of the longest rounds stay under 90 kB', () => {
  const played = Array(REMEMBERED_WORDS).fill(['LETTERS', 12345])
  const board = sampleRound().board.map((tile) => ({ ...tile, id: tile.id + 30000 }))
  const daily = {
    ...sampleRound({}, 'daily'),
    score: 123456,
    ending: 'finished',
    played: played.slice(0, 20),
  }
  const dates = Array.from({ length: 3 * 365 }, (_, day) => addDays('2027-01-01', day))
  let progress = {
    ...NO_PROGRESS,
    dailies: Object.fromEntries(dates.map((date) => [date, daily.score])),
  }
  for (const date of dates.slice(-30)) progress = remember(progress, { ...daily, id: date, date })
  for (const changes of [
    sampleRound(),
    sampleRound({}, 'relaxed'),
    { ...sampleRound(), rival: 1 },
  ]) {
    for (let copy = 0; copy < 6; copy++) {
      progress = remember(progress, {
        ...changes,
        id: `${copy}${changes.id}${changes.rival}`,
        board,
        played,
        moves: 600,
      })
    }
  }
  expect(progress.games.length).toBeGreaterThanOrEqual(7)
  expect(JSON.stringify(progress).length).toBeLessThan(90_000)
})
