import { addDays } from '@lexicade/engine-core/calendar'
import { createTestPage } from '@lexicade/engine-core/test-page'
import { describe, expect, it, vi } from 'vitest'
import { readPublicJson } from '../scripts/puzzles/shipped-files.ts'
import { createGame } from './game.ts'
import { parseRoute, routeAfter } from './routes.ts'
import { countEndless } from './rules/endless.ts'
import { createPuzzleLibrary } from './rules/puzzle-library.ts'
import { TILES } from './rules/round-state.ts'
import { statisticsOf } from './rules/statistics.ts'
import { progressFormat } from './save.ts'

vi.mock('@lexicade/ui-kit/download-json', () => ({ downloadJson: readPublicJson }))
vi.mock('@lexicade/ui-kit/lettering', () => ({ loadLettering() {} }))

const TODAY = '2026-12-25'
const MISTAKE = [0, 1, 4, 5]
const level = (number) => ({ kind: 'level', number })
const endless = (number, series = 2) => ({ kind: 'endless', series, number })
const daily = (offset = 0) => ({ kind: 'daily', date: addDays(TODAY, offset) })

async function visit(storage?) {
  const page = createTestPage({ storage })
  const { host, progress } = await createGame({ ...page, urlOf: (path) => path })
  const tap = (tiles) => tiles.forEach((tile) => host.dispatch({ type: 'toggle', tile }))
  const play = async (route, tiles = TILES) => (await host.open(route), tap(tiles))
  const next = () => routeAfter(host.round.value.route, progress.state.value, host.dailies)
  return { page, host, tap, play, next, progress: () => progress.state.value }
}

describe('where play goes', () => {
  it('begins at level 1, then at today’s puzzle until that is finished', async () => {
    const { page, host, tap } = await visit()
    expect(host.round.value.route).toMatchObject(level(1))
    tap(TILES)
    const second = await visit(page.storage)
    expect(second.host.round.value.route).toMatchObject(daily())
    second.tap(TILES)
    expect((await visit(page.storage)).host.round.value.route).toMatchObject(level(2))
  })

  it.each([
    [level(3), level(4)],
    [level(60), daily()],
    [daily(), daily(-1)],
    [daily(-3), daily()],
    [endless(1), endless(2)],
    [endless(1, 1), endless(1)],
  ])('carries on from %o', async (from, to) => {
    const { play, next } = await visit()
    await play(from)
    expect(next()).toMatchObject(to)
  })
})

describe('endless play', () => {
  it('keeps the puzzle and the saved round of a first-series link', async () => {
    const { host, play, progress } = await visit()
    await play(await parseRoute('#endless=2'), [0])
    expect(host.round.value.content).toEqual(await createPuzzleLibrary(readPublicJson).endless(2))
    expect(progress().games['endless=2'].selected).toEqual([0])
  })

  it('counts a shared number once, and skips only that one', async () => {
    const { play, next, progress } = await visit()
    await play(endless(2))
    expect([countEndless(progress()), next()]).toEqual([1, endless(1)])
    await play(endless(1))
    await play(endless(241, 1))
    expect([countEndless(progress()), next()]).toEqual([3, endless(3)])
    const older = { ...progressFormat.initial(), endless: 241 }
    expect(countEndless(progressFormat.merge(older, progress()))).toBe(243)
  })
})

describe('scores', () => {
  it('keep the first of a level and of a daily', async () => {
    const { host, play, tap, progress } = await visit()
    for (const route of [level(1), daily()]) {
      await play(route, [...MISTAKE, ...TILES])
      await host.replay()
      tap(TILES)
    }
    expect(progress().levels).toEqual({ 1: ['won', 1, 0] })
    expect(progress().dailies).toEqual({ [TODAY]: ['won', 1, 0] })
    expect(statisticsOf(progress())).toMatchObject({ played: 2, winsByMistakes: [0, 2, 0, 0, 0] })
  })

  it('note a first play that began with the hardest group, and no replay', async () => {
    const { host, play, tap, progress } = await visit()
    await play(daily(), TILES.toReversed())
    await play(level(1))
    await host.replay()
    tap(TILES.toReversed())
    expect(progress().hardestFirst).toEqual([TODAY])
    expect(progressFormat.merge(progressFormat.initial(), progress()).hardestFirst).toEqual([TODAY])
  })

  it('merge to the best of both devices', async () => {
    const [mine, theirs] = [await visit(), await visit()]
    await mine.play(level(1), [...MISTAKE, ...TILES])
    await mine.play(level(3), [0])
    for (const number of [1, 2]) await theirs.play(level(number))
    await theirs.play(level(3), [4, 5, 6, 7])
    const both = [mine.progress(), theirs.progress()]
    for (const merged of [progressFormat.merge(...both), progressFormat.merge(...both.reverse())]) {
      expect(merged.levels).toEqual({ 1: ['won', 0, 0], 2: ['won', 0, 0] })
      expect(merged.games['level=1'].guesses).toHaveLength(4)
      expect(merged.games['level=3'].guesses).toEqual([[4, 5, 6, 7]])
    }
  })
})

it('marks a level as a replay even when its first board has been evicted', async () => {
  const data = { ...progressFormat.initial(), levels: { 2: ['won', 3, 0] } }
  const { host } = await visit(
    new Map([['lexicade:test:progress', JSON.stringify({ version: 1, data })]]),
  )
  await host.open(level(2))
  expect(host.round.value.route.play).toBe('replay')
})
