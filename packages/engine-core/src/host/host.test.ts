import * as v from 'valibot'
import { describe, expect, test, vi } from 'vitest'
import { addDays } from '../calendar.ts'
import { DownloadError } from '../download-error.ts'
import { InputError } from '../input-error.ts'
import { createGameHost } from './host.ts'
import { createProgress } from './progress.ts'
import { createTestPage } from './test-page.ts'

const TODAY = '2026-12-25'
const level = (number) => ({ kind: 'level', number })
const daily = (offset = 0) => ({ kind: 'daily', date: addDays(TODAY, offset) })

// A round is two moves, each a number, and its result is their sum.
const { format, roundsFormat } = createProgress({
  state: v.array(v.number()),
  result: v.number(),
  reach: ({ length }) => length,
  isOver: ({ length }) => length === 2,
})

async function visit(fragment = '', { storage, history, today = TODAY, ...changes } = {}) {
  const page = createTestPage({ storage, history: history ?? [[fragment, {}]] })
  page.today.value = today
  const save = page.openSave({ name: 'progress', version: 1, ...format })
  const host = await createGameHost(page, {
    levelCount: 5,
    firstDaily: '2026-12-01',
    parseRoute: (text) => (text === '#own' ? { kind: 'own' } : undefined),
    homeRoute: () => level(1),
    load: (route) => route.kind,
    start: () => [],
    rules: () => (state, move) => ({ state: [...state, move].slice(0, 2), events: [move] }),
    resultOf: (state) => (state.length === 2 ? state[0] + state[1] : undefined),
    save,
    rounds: roundsFormat,
    summarise: () => undefined,
    ...changes,
  })
  const play = (...moves) => moves.forEach(host.dispatch)
  const address = () => page.history.at(-1)[0]
  const reload = (options) =>
    visit('', { storage: page.storage, history: page.history, ...options })
  return { page, host, save, play, address, reload, kind: () => host.round.value.route.play }
}

describe('the address', () => {
  test.each([
    ['', '#level=1'],
    ['#anything', '#level=1'],
    ['#level=3.', '#level=3'],
    ['#daily', '#daily'],
    ['#daily=2026-12-25', '#daily=2026-12-25'],
    ['#daily=2020-01-01', '#daily=2026-12-01'],
    ['#own&trial', '#own&trial'],
    ['#daily&trial', '#daily'],
    ['#daily&replay', '#daily'],
  ])('“%s” opens %s', async (typed, shown) => {
    const { address, page } = await visit(typed)
    expect([address(), page.told]).toEqual([shown, []])
  })

  test.each([
    ['#level=0', 'from 1 to 5'],
    ['#level=two', 'from 1 to 5'],
    ['#daily=2026-02-30', 'not a date'],
    ['#daily=', 'not a date'],
    ['#daily=2026-12-26', 'opens on 26 December 2026'],
  ])('%s is refused, and play goes on', async (typed, message) => {
    const [fresh, playing] = [await visit(typed), await visit('#level=2')]
    await playing.page.go(typed)
    expect([fresh.address(), playing.address()]).toEqual(['#level=1', '#level=2'])
    expect([...fresh.page.told, ...playing.page.told]).toEqual(
      Array(2).fill(expect.stringContaining(message)),
    )
  })

  test('says so when the game has no levels or dailies', async () => {
    const bare = {
      levelCount: undefined,
      firstDaily: undefined,
      homeRoute: () => ({ kind: 'own' }),
    }
    const { page } = await visit('#level=1', bare)
    await page.go('#daily')
    expect(page.told).toEqual([
      'This game has no numbered levels.',
      'This game has no daily puzzle.',
    ])
  })
})

describe('a load', () => {
  function slowLoads() {
    const pending = {}
    const load = ({ number }) =>
      number === 1
        ? 'first'
        : new Promise((resolve, reject) => (pending[number] = { resolve, reject }))
    return { load, started: (number) => vi.waitUntil(() => pending[number]) }
  }

  test.each(['resolve', 'reject'])(
    'that is overtaken changes nothing when it comes to %s',
    async (end) => {
      const { load, started } = slowLoads()
      const { host, page, address } = await visit('', { load })
      const slow = host.open(level(2))
      const settle = await started(2)
      const fast = host.open(level(3))
      ;(await started(3)).resolve('third')
      await fast
      settle[end](new InputError('Late'))
      await slow
      expect([host.round.value.content, address(), page.told]).toEqual(['third', '#level=3', []])
    },
  )

  test('that fails leaves the round in play, and its address', async () => {
    const { load, started } = slowLoads()
    const { page, address } = await visit('', { load })
    const going = page.go('#level=2')
    ;(await started(2)).reject(new InputError('Gone'))
    await going
    expect([address(), page.told]).toEqual(['#level=1', ['Gone']])
  })
})

test('a first download that fails stops the page, and keeps its address for a reload', async () => {
  const history = [['#level=2', {}]]
  const load = ({ number }) => (number === 1 ? 'home' : Promise.reject(new DownloadError('Gone')))
  await expect(visit('', { history, load })).rejects.toThrow('Gone')
  expect(history).toEqual([['#level=2', {}]])
})

test('a replay of a level sets no record', async () => {
  const record = vi.fn((data) => data)
  const { host, play } = await visit('#level=2', { record })
  play(1, 1)
  record.mockClear()
  await host.replay()
  play(5, 5)
  expect([host.state.value, record.mock.calls]).toEqual([[5, 5], []])
})

describe('a daily', () => {
  test('keeps its first round and result through a replay, which begins afresh each time', async () => {
    const { host, page, play, kind, address, reload } = await visit('#daily')
    play(1, 1)
    await host.replay()
    play(5, 5)
    expect([kind(), address(), host.dailies.results.value]).toEqual([
      'replay',
      `#daily=${TODAY}&replay`,
      { [TODAY]: 2 },
    ])
    expect((await reload()).host.state.value).toEqual([5, 5])
    await host.replay()
    expect(host.state.value).toEqual([])
    await page.go()
    expect([kind(), host.state.value]).toEqual(['first', [1, 1]])
  })

  test.each([
    ['has been evicted', [], []],
    ['was overwritten by a finished replay', [[`daily=${TODAY}`, [5, 5]]], []],
    ['was overwritten by an unfinished one', [[`daily=${TODAY}`, [5]]], [5]],
  ])('is a replay if its first round %s', async (_, rounds, state) => {
    const { host, save, kind } = await visit()
    save.update(() => ({ rounds, dailies: { [TODAY]: 2 } }))
    await host.open(daily())
    expect([kind(), host.state.value]).toEqual(['replay', state])
  })

  test('from the archive mends the streak, and the portal is told', async () => {
    const { host, page, play } = await visit()
    const streaks = []
    for (const offset of [-4, -3, -1, -2]) {
      await host.open(daily(offset))
      play(1, 1)
      streaks.push(host.dailies.streak.value)
    }
    expect(streaks).toEqual([0, 0, 1, 4])
    expect(page.summary.daily).toEqual({ date: '2026-12-24', streak: 4 })
    expect(Object.keys(page.summary.results)).toEqual(['2026-12-22', '2026-12-23', '2026-12-24'])
  })

  test.each([
    [[1], '#daily=2026-12-25'],
    [[1, 1], '#daily'],
  ])(
    'with the moves %j keeps its date at midnight, and then reloads to %s',
    async (moves, reloaded) => {
      const { page, play, address, reload } = await visit('#daily')
      play(...moves)
      page.today.value = '2026-12-26'
      await expect.poll(address).toBe('#daily=2026-12-25')
      expect(page.told).toEqual(['A new daily puzzle is ready'])
      expect((await reload({ today: '2026-12-26' })).address()).toBe(reloaded)
    },
  )

  test('that was begun stays open when the clock goes back', async () => {
    const { page, play } = await visit('#daily')
    play(1)
    const { address } = await visit(`#daily=${TODAY}`, {
      storage: page.storage,
      today: '2026-12-24',
    })
    expect(address()).toBe(`#daily=${TODAY}`)
  })
})

test('a test is saved apart from the first play, and sets no record', async () => {
  const record = vi.fn((data) => data)
  const { host, page, play } = await visit('#own&trial', { record })
  play(1, 1)
  await page.go('#own')
  expect([host.state.value, record.mock.calls]).toEqual([[], []])
})

test('an ending is heard once, after its events, and only by the tab that played it', async () => {
  const mine = await visit()
  const other = await mine.reload()
  const heard = []
  for (const { host } of [mine, other]) host.onEnded(() => heard.push('ended'))
  mine.host.onEvent((move) => heard.push(move))
  mine.play(1, 2)
  other.play(3)
  expect(heard).toEqual([1, 2, 'ended'])
})
