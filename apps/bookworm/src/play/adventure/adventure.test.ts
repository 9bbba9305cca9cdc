import { expect, test, vi } from 'vitest'
import results from '../../../scripts/adventure/results.json'
import fixture from '../../fixtures/adventure-v1.json'
import { createPage, fetchDictionary } from '../../fixtures/test-page.ts'
import { createGame } from '../../game.ts'
import { press, type } from '../../rules/selection.ts'
import { adventureFormat } from './save.ts'

vi.stubGlobal('fetch', fetchDictionary)

const GARDEN_GATE = { kind: 'level', number: 2 }
const PROOF = results[1].proof.map((cells) => cells.split(' ').map(Number))

async function openTab(storage?) {
  const page = createPage({ storage })
  const game = await createGame(page)
  const play = (paths) => paths.forEach((path) => game.host.dispatch({ type: 'play', path }))
  return { ...game, page, storage: page.storage, play, state: () => game.host.state.value }
}

test('the next visit resumes a page, or opens the one after a win, until another mode is played', async () => {
  const { host, storage, play, state } = await openTab()
  expect(host.round.value.route.kind).toBe('classic')
  await host.open(GARDEN_GATE)
  play(PROOF.slice(0, 1))
  expect((await openTab(storage)).state()).toEqual(state())
  play(PROOF.slice(1))
  expect((await openTab(storage)).state()).toMatchObject({ page: 3, moves: 0 })
  await host.open({ kind: 'classic' })
  expect((await openTab(storage)).host.round.value.route.kind).toBe('classic')
}, 20_000)

test('the portal continues the adventure after a daily, until a game of Classic is under way', async () => {
  const { host, page, storage, play, state } = await openTab()
  await host.open(GARDEN_GATE)
  await host.open({ kind: 'daily', date: '2026-12-25' })
  expect(page.summary.resumeAt).toBe('#level=2')
  expect((await openTab(storage)).host.round.value.route.kind).toBe('daily')
  await host.open({ kind: 'classic' })
  expect(page.summary.resumeAt).toBe('#level=2')
  host.dispatch({ type: 'hint' })
  play([state().hint])
  expect(page.summary.resumeAt).toBe('#classic')
})

test('a merge keeps a try that is under way over a longer one that is over', () => {
  const device = (round) => ({ rounds: [['level=2', { page: 2, ...round }]], stars: {} })
  const [going, lost] = [device({ moves: 2 }), device({ moves: 14, ending: 'finished', stars: 0 })]
  expect([adventureFormat.merge(going, lost), adventureFormat.merge(lost, going)]).toEqual([
    going,
    going,
  ])
})

test('a page keeps its best stars, sets no record, and feeds the library', async () => {
  const { host, adventure, progress, library, play, state } = await openTab()
  const { records } = progress.state.value
  await host.open(GARDEN_GATE)
  play(PROOF)
  expect(JSON.stringify(library.save.state.value).toUpperCase()).toContain(state().played[0][0])
  await host.open(GARDEN_GATE)
  host.dispatch({ type: 'finish' })
  expect(state()).toMatchObject({ attempt: 2, stars: 0 })
  expect([adventure.state.value.stars, progress.state.value.records]).toEqual([{ 2: 3 }, records])
})

test('a progress file brings the better stars of each page', () => {
  const merged = adventureFormat.merge(
    { rounds: [], stars: { 1: 3, 2: 1 } },
    { rounds: [], stars: { 1: 2, 2: 2, 9: 1 } },
  )
  expect(merged.stars).toEqual({ 1: 3, 2: 2, 9: 1 })
})

test('a round saved in the first format resumes where it was', async () => {
  const { host, adventure, state } = await openTab()
  adventure.update(() => fixture.data)
  await host.open({ kind: 'level', number: 48 })
  expect(state()).toEqual(fixture.data.rounds[0][1])
})

test('a damaged round starts afresh, and loses no stars', async () => {
  const { host, adventure, play, state } = await openTab()
  await host.open(GARDEN_GATE)
  play(PROOF.slice(0, 1))
  await host.open({ kind: 'classic' })
  adventure.update(({ rounds: [[key, round]] }) => ({
    rounds: [[key, { ...round, board: [] }]],
    stars: { 1: 2 },
  }))
  await host.open(GARDEN_GATE)
  expect([state().moves, adventure.state.value.stars]).toEqual([0, { 1: 2 }])
})

test('a lock cannot be chosen, and a typed letter takes the tile that opens one', async () => {
  const { host, speller, state } = await openTab()
  await host.open(GARDEN_GATE)
  const blocked = vi.fn()
  speller.onBlocked(blocked)
  speller.edit((selection) => press(selection, 24))
  expect([blocked.mock.calls, speller.selection.value.path]).toEqual([[[24]], []])
  speller.edit((selection, board) => type(board, selection, state().board[31].letter))
  expect([1, 5, 7, 9, 11, 13, 15, 17, 19, 23, 25, 29, 31, 33, 35, 37, 39, 41, 43, 47]).toContain(
    speller.selection.value.path[0],
  )
})
