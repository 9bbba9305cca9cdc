import { DownloadError } from '@lexicade/engine-core/download-error'
import { expect, test, vi } from 'vitest'
import { createPage, fetchDictionary } from '../fixtures/test-page.ts'
import { createGame } from '../game.ts'
import { columnOf, lettersOf, rowOf } from '../rules/board.ts'
import { NO_PROGRESS } from '../rules/progress.ts'
import { createRules } from '../rules/rules.ts'
import { dictionary, sampleRound } from '../rules/sample-round.ts'
import { findWords } from '../rules/search.ts'
import { createGestures } from './gestures.ts'

const STONE = [0, 1, 2, 3, 4]
const STI = [0, 1, 9]
const RARE = findWords(dictionary, sampleRound().start.letters, 'all').find(
  ({ word }) => dictionary.commonness(word) === 'rare',
)

/** A game whose rare words are held back until `arrive`, or lost by `fail`. */
async function open(round = sampleRound()) {
  let download
  vi.stubGlobal('fetch', async (url) => {
    if (!url.includes('common')) await new Promise((arrive, fail) => (download = { arrive, fail }))
    return fetchDictionary(url)
  })
  const save = { version: 2, data: { ...NO_PROGRESS, games: [round] } }
  const page = createPage({ storage: new Map([['lexicade:test:progress', JSON.stringify(save)]]) })
  const offers = []
  page.tryOrExplain = async (work) => work().catch((error) => offers.push({ error, retry: work }))
  const game = await createGame(page)
  const heard = []
  game.host.onEvent(({ type, word }) => heard.push([type, word].join(' ').trim()))
  const play = (path) => (game.speller.edit(() => ({ path })), game.speller.submit())
  async function settle(how) {
    download[how]()
    await (how === 'arrive' ? game.wordsOf(round.start).complete() : undefined)
    await new Promise((resolve) => setTimeout(resolve))
  }
  return { ...game, heard, offers, play, settle }
}

test('a game on the common words alone has the boards of one on all the words', async () => {
  const { host, wordsOf } = await open()
  let expected = sampleRound()
  for (let move = 0; move < 25; move++) {
    const { path } = findWords(dictionary, lettersOf(expected.board), 'common').at(move % 7)
    const action = move === 5 ? { type: 'scramble' } : { type: 'play', path }
    host.dispatch(action)
    expected = createRules(dictionary)(expected, action).state
  }
  expect(host.state.value).toEqual(expected)
  expect([expected.moves > 10, wordsOf(expected.start).isComplete.value]).toEqual([true, false])
})

test.each([
  [RARE.path, `ate ${RARE.word}`],
  [STI, 'refused STI'],
])('a word that is not common stays chosen until the rest has come', async (path, outcome) => {
  const { speller, isLookingUp, heard, play, settle } = await open()
  play(path)
  expect([speller.selection.value.path, speller.verdict.value.status]).toEqual([path, 'attempt'])
  expect([isLookingUp.value, heard]).toEqual([true, ['deferred']])
  await settle('arrive')
  expect([isLookingUp.value, heard[1]]).toEqual([false, outcome])
})

test('a failed download refuses nothing, and its Retry plays the word', async () => {
  const { isLookingUp, heard, offers, play, settle } = await open()
  play(RARE.path)
  play(RARE.path)
  await settle('fail')
  expect([isLookingUp.value, offers.length]).toEqual([false, 1])
  expect(offers[0].error).toBeInstanceOf(DownloadError)
  void offers[0].retry()
  await settle('arrive')
  expect(heard.slice(0, 3)).toEqual(['deferred', 'deferred', `ate ${RARE.word}`])
})

test.each(['arrive', 'fail'])('a word that was given up is forgotten: %s', async (how) => {
  const { host, offers, play, settle } = await open()
  play(RARE.path)
  play(STONE)
  await settle(how)
  expect([host.state.value.played, offers]).toEqual([[['STONE', 200]], []])
})

test('a stray tap is dropped from a drag that had to wait', async () => {
  const { speller, heard, settle } = await open()
  const gestures = createGestures(speller)
  const middleOf = (cell) => ({ x: columnOf(cell) + 0.5, y: rowOf(cell) + 0.5 })
  gestures.tap(8)
  gestures.down(middleOf(0))
  gestures.move(middleOf(4))
  gestures.up()
  await settle('arrive')
  expect(heard.slice(0, 2)).toEqual(['deferred', 'ate STONE'])
})

test('a hint that only a rare word can answer waits for them', async () => {
  const letters = 'ELSAETELTAYSUOOELTETLWUGADIEICIGOUBCFGABICZYUOFSD'
  const game = sampleRound({ 29: 'fire', 34: 'fire', 36: 'fire' })
  const board = game.board.map((tile, cell) => ({ ...tile, letter: letters[cell] }))
  const { host, settle } = await open({ ...game, board })
  host.dispatch({ type: 'hint' })
  expect(host.state.value.hint).toBeUndefined()
  await settle('arrive')
  expect(host.state.value.hint).toHaveLength(1)
})
