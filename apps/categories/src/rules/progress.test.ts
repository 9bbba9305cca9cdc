import { addDays } from '@lexicade/engine-core/calendar'
import { describe, expect, it } from 'vitest'
import { TILES } from './game.ts'
import { daysOf, monthAfter, monthBefore, weekdayOf } from './month.ts'
import { dailyPlace, keyOf, parsePlace } from './place.ts'
import { gameAt, KEPT_GAMES, mergeProgress, NO_PROGRESS, withGame } from './progress.ts'
import { isOpenDate, openingPlace, placeAfter } from './route.ts'
import { statisticsOf } from './statistics.ts'
import { step } from './step.ts'

const TODAY = '2026-12-25'
const OPTIONS = { needsSubmit: false, limitsMistakes: false }
const MISTAKE = [0, 1, 4, 5]
const level = (number) => ({ mode: 'level', number })
const visited = { ...NO_PROGRESS, hasVisited: true }

function tap(progress, place, tiles) {
  const toggle = (game, tile) => step(game, { type: 'toggle', tile }, OPTIONS).state
  return withGame(progress, place, tiles.reduce(toggle, gameAt(progress, place)))
}
const win = (progress, place) => tap(progress, place, TILES)
const replay = (progress, place) => withGame(progress, place, gameAt(NO_PROGRESS, place))

describe('where play goes', () => {
  it('begins at level 1, then at today’s puzzle until that is finished', () => {
    expect(openingPlace(NO_PROGRESS, TODAY)).toEqual(level(1))
    expect(openingPlace(visited, TODAY)).toEqual(dailyPlace(TODAY))
    expect(openingPlace(win(win(visited, level(1)), dailyPlace(TODAY)), TODAY)).toEqual(level(2))
  })

  it('carries on in the same mode', () => {
    const endless = { mode: 'endless', number: 7 }
    expect(placeAfter(level(3), visited, TODAY)).toEqual(level(4))
    expect(placeAfter(level(60), visited, TODAY)).toEqual(dailyPlace(TODAY))
    expect(placeAfter(endless, win(visited, endless), TODAY)).toEqual({ ...endless, number: 8 })
  })

  it('shuts the future, except a date begun before the clock went back', () => {
    const tomorrow = addDays(TODAY, 1)
    expect(isOpenDate(visited, tomorrow, TODAY)).toBe(false)
    expect(isOpenDate(tap(visited, dailyPlace(tomorrow), [0]), tomorrow, TODAY)).toBe(true)
  })

  it('gives puzzle 1 to a clock that is set before it', () => {
    expect(openingPlace(visited, '2020-01-01')).toEqual({ mode: 'daily', date: '2026-12-01' })
    expect(isOpenDate(visited, '2026-12-01', '2020-01-01')).toBe(true)
  })
})

describe('addresses', () => {
  it.each([level(60), dailyPlace('2027-02-28'), { mode: 'endless', number: 412 }])(
    'read back %o',
    (place) => expect(parsePlace(`#${keyOf(place)}`, TODAY)).toEqual(place),
  )

  it.each(['#level=0', '#level=61', '#level=two', '#endless=1e9', '#daily=2026-02-30', '#daily='])(
    'refuse %s',
    (fragment) => expect(() => parsePlace(fragment, TODAY)).toThrow(/no such puzzle|not a date/),
  )

  it.each(['', '#levels', '#progress=1.x'])('pass over “%s”', (fragment) =>
    expect(parsePlace(fragment, TODAY)).toBeUndefined(),
  )
})

describe('scores', () => {
  it('keep a level’s best, but a daily’s first', () => {
    const replayed = (place) => win(replay(win(tap(visited, place, MISTAKE), place), place), place)
    expect(replayed(level(1)).levels).toEqual({ 1: ['won', 0, 0] })
    expect(replayed(dailyPlace(TODAY)).dailies).toEqual({ [TODAY]: ['won', 1, 0] })
  })

  it('count a streak that a missed day breaks, and the calendar mends', () => {
    const days = (...offsets) => offsets.map((offset) => dailyPlace(addDays(TODAY, offset)))
    const broken = days(-5, -4, -3, -1).reduce(win, visited)
    expect(statisticsOf(broken, TODAY)).toMatchObject({ streak: 1, bestStreak: 3, played: 4 })
    expect(statisticsOf(days(-2).reduce(win, broken), TODAY)).toMatchObject({
      streak: 5,
      winsByMistakes: [5, 0, 0, 0, 0],
    })
  })

  it('merge to the best of both devices', () => {
    const mine = tap(win(tap(visited, level(1), MISTAKE), level(1)), level(3), [0])
    const theirs = tap(win(win(visited, level(1)), level(2)), level(3), [4, 5, 6, 7])
    for (const merged of [mergeProgress(mine, theirs), mergeProgress(theirs, mine)]) {
      expect(merged.levels).toEqual({ 1: ['won', 0, 0], 2: ['won', 0, 0] })
      expect(gameAt(merged, level(3)).guesses).toEqual([[4, 5, 6, 7]])
    }
  })
})

it('forgets finished boards before one that is under way', () => {
  const later = Array.from({ length: 2 * KEPT_GAMES }, (_, day) => dailyPlace(addDays(TODAY, day)))
  const progress = later.reduce(win, tap(visited, level(9), MISTAKE))
  expect(Object.keys(progress.games)).toHaveLength(KEPT_GAMES)
  expect(gameAt(progress, level(9)).guesses).toEqual([MISTAKE])
  expect(Object.keys(progress.dailies)).toHaveLength(later.length)
})

it('lays out months', () => {
  expect(daysOf('2028-02-01')).toHaveLength(29)
  expect([monthBefore('2027-01-01'), monthAfter('2027-01-01')]).toEqual([
    '2026-12-01',
    '2027-02-01',
  ])
  expect(weekdayOf(TODAY)).toBe(4)
})
