import { encodeLink } from '@lexicade/engine-core/link'
import { readDictionary } from '@lexicade/word-data/node'
import { describe, expect, test, vi } from 'vitest'
import { createPage, fetchDictionary } from './fixtures/test-page.ts'
import { createGame } from './game.ts'
import { challengeLink, NEW_ROUND, routeOf } from './routes.ts'
import { dictionary as secondDictionary, sampleRound } from './rules/sample-round.ts'
import { dealDaily } from './rules/start.ts'
import { headlineOf } from './rules/wording.ts'
import { progressFormat } from './save.ts'

vi.stubGlobal('fetch', fetchDictionary)
const dictionary = await readDictionary('english-v1')

const TODAY = '2026-12-25'
const daily = (date = TODAY) => ({ kind: 'daily', date })

async function openTab(storage?) {
  const page = createPage({ storage })
  const { host, progress } = await createGame(page)
  function move() {
    host.dispatch({ type: 'hint' })
    host.dispatch({ type: 'play', path: host.state.value.hint })
    return host.state.value
  }
  const finish = () => (host.dispatch({ type: 'finish' }), host.state.value)
  const challenge = async (content) => page.go(await encodeLink(challengeLink, content))
  return { page, host, progress, move, finish, challenge, state: () => host.state.value }
}

test('a first board is saved at once, so a reload cannot deal another', async () => {
  const { page, state } = await openTab()
  expect((await openTab(page.storage)).state()).toEqual(state())
})

test('switching modes loses no round, and the next visit resumes the last', async () => {
  const { page, host, move, state } = await openTab()
  const challenge = { kind: 'challenge', challenge: { start: state().start, score: 500 } }
  const routes = [{ kind: 'classic' }, { kind: 'relaxed' }, daily('2026-12-24'), daily(), challenge]
  const left = []
  for (const route of routes) left.push((await host.open(route), move()))
  expect(left.map(({ moves }) => moves)).toEqual([1, 1, 1, 1, 1])
  for (const round of left) {
    await host.open(routeOf(round, host.dailies))
    expect([state(), (await openTab(page.storage)).state()]).toEqual([round, round])
  }
})

test('records rise move by move, and a challenge sets none', async () => {
  const { host, progress, move, challenge, state } = await openTab()
  const none = progress.state.value.records
  await challenge({ start: state().start, score: 0 })
  move()
  expect(progress.state.value.records).toEqual(none)
  await host.open({ kind: 'classic', id: NEW_ROUND })
  const { score, best } = move()
  expect(progress.state.value.records).toEqual({
    scores: { classic: score, relaxed: 0, daily: 0 },
    level: 1,
    bestWord: best,
    longestWord: best,
  })
})

test('a challenge plays out as the first round did', async () => {
  const [mine, friend] = [await openTab(), await openTab()]
  await friend.challenge({ start: mine.state().start, score: 0 })
  expect([friend.move().board, friend.move().board]).toEqual([mine.move().board, mine.move().board])
})

test('a replayed challenge says who won', async () => {
  const { host, move, finish, challenge, state } = await openTab()
  await challenge({ start: state().start, score: 1 })
  expect(headlineOf(finish())).toBe('Your friend wins')
  await host.replay()
  move()
  expect(headlineOf(finish())).toBe('Won on a replay!')
})

test('of two devices’ tries at a challenge, a merge keeps the higher score', () => {
  const device = (moves, score) => ({
    ...progressFormat.initial(),
    games: [{ ...sampleRound(), rival: 900, ending: 'burned', moves, score }],
  })
  const [won, lost] = [device(5, 1000), device(20, 800)]
  expect([progressFormat.merge(won, lost), progressFormat.merge(lost, won)]).toEqual([won, won])
})

describe('a daily', () => {
  test('cannot be ended before its first word, and says when it was ended early', async () => {
    const { host, move, finish } = await openTab()
    await host.open(daily())
    expect([finish().ending, host.dailies.streak.value]).toEqual([undefined, 0])
    move()
    expect([headlineOf(finish()), host.dailies.streak.value]).toEqual(['Daily ended early', 1])
  })

  test.each([
    [TODAY, undefined],
    ['2026-12-26', undefined],
    ['2026-12-03', '2026-12-03'],
  ])('of %s cannot be rehearsed through a challenge', async (date, named) => {
    const { page, host, move, finish, challenge, state } = await openTab()
    const link = { start: dealDaily(dictionary, date), score: 900, date: named }
    await challenge(link)
    expect([page.history.at(-1)[0], state().rival]).toEqual([`#daily=${date}`, 900])
    move()
    const { score } = finish()
    await challenge(link)
    expect([host.round.value.route.kind, state().moves]).toEqual(['challenge', 0])
    expect(host.dailies.results.value).toEqual({ [date]: score })
  })

  test('keeps its first round and records through a replay, which resumes as one', async () => {
    const { page, host, progress, move, finish, state } = await openTab()
    await host.open(daily())
    const first = (move(), finish())
    const { records, dailies } = progress.state.value
    await host.replay()
    move()
    move()
    expect((await openTab(page.storage)).host.round.value.route.play).toBe('replay')
    expect(headlineOf(finish())).toBe('Replay finished')
    expect([progress.state.value.records, progress.state.value.dailies]).toEqual([records, dailies])
    await host.open(daily())
    expect(state()).toEqual(first)
  })
})

test('two tabs on different rounds keep their own, and lose nothing', async () => {
  const one = await openTab()
  const other = await openTab(one.page.storage)
  await other.host.open({ kind: 'relaxed' })
  const [classic, relaxed] = [one.move(), other.move()]
  one.progress.refresh()
  expect([one.state(), other.state()]).toEqual([classic, relaxed])
  expect((await openTab(one.page.storage)).progress.state.value.games).toEqual([relaxed, classic])
})

test('a new device carries on with the round that it imports', async () => {
  const [old, fresh] = [await openTab(), await openTab()]
  const round = old.move()
  fresh.progress.mergeIn(old.progress.state.value)
  await expect.poll(fresh.state).toEqual(round)
})

test('merging keeps both devices’ rounds, and every best', () => {
  const device = (id, mode, score, dailies) => ({
    games: [{ ...sampleRound({}, mode), id, moves: 1 }],
    records: { scores: { classic: 0, relaxed: 0, daily: 0, [mode]: score }, level: 1 },
    dailies,
  })
  const mine = device('mine', 'classic', 70, { '2026-12-01': 9, '2026-12-02': 1 })
  const theirs = device('theirs', 'relaxed', 50, { '2026-12-01': 4, '2026-12-03': 2 })
  const merged = progressFormat.merge(mine, theirs)
  expect(merged.games.map(({ id }) => id)).toEqual(['mine', 'theirs'])
  expect(merged.records.scores).toEqual({ classic: 70, relaxed: 50, daily: 0 })
  expect(merged.dailies).toEqual({ '2026-12-01': 9, '2026-12-02': 1, '2026-12-03': 2 })
  expect(progressFormat.merge(merged, theirs)).toEqual(merged)
})

test('a daily that was finished on two devices opens as the better round, not as a replay', async () => {
  const [mine, theirs] = [await openTab(), await openTab()]
  for (const { host, move } of [mine, theirs]) await host.open(daily()).then(move)
  mine.finish()
  const better = (theirs.move(), theirs.finish())
  mine.progress.mergeIn(theirs.progress.state.value)
  await mine.host.open(daily())
  expect([mine.host.round.value.route.play, mine.state()]).toEqual(['first', better])
})

test('a challenge on a daily with a twist is that daily, and afterwards keeps its twist', async () => {
  const { page, host, move, finish, challenge, state } = await openTab()
  page.today.value = '2027-01-02'
  const link = { start: dealDaily(secondDictionary, '2027-01-02'), score: 5, date: '2027-01-02' }
  await challenge(link)
  expect(state().date).toBe('2027-01-02')
  const { board } = move()
  finish()
  await challenge(link)
  expect([host.round.value.route.kind, move().board]).toEqual(['challenge', board])
})

test('a challenge on tomorrow’s daily survives a reload before any move', async () => {
  const { page, challenge } = await openTab()
  await challenge({ start: dealDaily(dictionary, '2026-12-26'), score: 5, date: '2026-12-26' })
  const again = await openTab(page.storage)
  await again.page.go(page.history.at(-1)[0])
  expect([again.state().date, again.page.told]).toEqual(['2026-12-26', []])
})
