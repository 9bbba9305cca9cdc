import { createHash } from 'node:crypto'
import { addDays } from '@lexicade/engine-core/calendar'
import { readDictionary } from '@lexicade/word-data/node'
import { expect, test, vi } from 'vitest'
import link from './fixtures/challenge-link-v1.json'
import save from './fixtures/progress-v1.json'
import { createPage, fetchDictionary } from './fixtures/test-page.ts'
import { createGame } from './game.ts'
import { lettersOf } from './rules/board.ts'
import { findWords } from './rules/search.ts'

vi.stubGlobal('fetch', fetchDictionary)
const dictionary = await readDictionary('english-v1')

// The checksums come from the code of the first edition. If one fails, undo the change.
const checksum = (data) =>
  createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, 16)
const sorted = (state) =>
  JSON.stringify(state, (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
  )

/** Every state of up to `moves` moves, with hints, scrambles and the longest words, rare or not. */
function playOn(host, moves) {
  const states = [host.state.value]
  for (let move = 1; move <= moves && !host.state.value.ending; move++) {
    const finds = findWords(dictionary, lettersOf(host.state.value.board), 'all')
    const [{ path }] = finds.toSorted((a, b) => b.word.length - a.word.length)
    if (move % 4 === 0) host.dispatch({ type: 'hint' })
    host.dispatch(move % 7 === 0 ? { type: 'scramble' } : { type: 'play', path })
    states.push(host.state.value)
  }
  return states.map(sorted)
}

test('every daily of the first edition plays as it did', async () => {
  const { host } = await createGame(createPage())
  const games = []
  for (let date = '2026-12-01'; date <= '2027-01-01'; date = addDays(date, 1)) {
    await host.open({ kind: 'daily', date })
    games.push(playOn(host, date < '2026-12-30' ? 2 : 20))
  }
  expect(checksum(games)).toBe('2f999915f190b968')
})

test('a version 1 challenge link plays as it did', async () => {
  const page = createPage()
  const { host } = await createGame(page)
  await page.go(link.fragment)
  expect(checksum(playOn(host, 30))).toBe('9d36f31a9c226174')
})

test('a round in a version 1 save plays on as it did', async () => {
  const data = { ...save.data, games: [{ ...save.data.games[0], rival: undefined }] }
  const storage = new Map([['lexicade:test:progress', JSON.stringify({ version: 1, data })]])
  const { host } = await createGame(createPage({ storage }))
  expect(host.state.value.moves).toBe(10)
  expect(checksum(playOn(host, 30))).toBe('ec2fc3d639dfa04c')
})
