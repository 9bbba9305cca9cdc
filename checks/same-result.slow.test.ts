// A link must play out alike for everyone, whichever engine their browser has.
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { fragment as challengeFragment } from '../apps/bookworm/src/fixtures/challenge-link-v1.json'
import { findWords } from '../apps/bookworm/src/rules/search.ts'
import { numberOf } from '../apps/fall-words/src/content/level-index.ts'
import { LEVELS } from '../apps/fall-words/src/content/levels.ts'
import { formatRoute, replayOf } from '../apps/fall-words/src/routes.ts'
import { startRound } from '../apps/fall-words/src/rules/round-state.ts'
import { createReplay } from '../apps/fall-words/src/sim/replay.ts'
import { readDictionary } from '../packages/word-data/src/dictionary/node.ts'
import { openChromium, openFirefox, openWebkit, patiently, type Remote } from './other-browsers.ts'
import { startServer } from './running-server.ts'
import { ROOT } from './scratch.ts'

const dictionary = await readDictionary('english-v1')

const MOVES = 8
const DESK = 'lexicade:fall-words:desk'

async function visit(browser: Remote, url: string) {
  await browser.visit(url)
  await patiently(() => browser.evaluate('document.documentElement.dataset.state')).toBe('ready')
}

const readSave = async (browser: Remote, key: string) =>
  JSON.parse(await browser.evaluate(`localStorage.getItem('${key}')`)).data

/** Toppling dominoes, where the least difference in rounding would grow. */
const level = LEVELS.find(({ id }) => id === 'wrecking-ball')
const drops = level.solution

function winningTickInNode() {
  const replay = createReplay(level, drops)
  while (!replay.isOver && !replay.tick().some(({ type }) => type === 'won'));
  return replay.simulation.now
}

async function playReplay(browser: Remote, address: string) {
  const fragment = await formatRoute(replayOf({ kind: 'level', number: numberOf(level.id) }, drops))
  await visit(browser, `${address}fall-words/?quality=low${fragment}`)
  const stars = level.elements.filter(({ kind }) => kind === 'star').length
  const announced = () => browser.evaluate(`document.querySelector('[role=log]').textContent`)
  await patiently(announced).toContain(`${stars} of ${stars} star`)

  // A replay keeps no record, so the same drops are resumed as an attempt, which saves its last tick.
  const attempt = { ...startRound(level), status: 'falling', drops, tick: drops.at(-1).tick }
  const desk = { version: 1, data: { levelId: level.id, attempts: [{ key: level.id, attempt }] } }
  await visit(browser, address)
  await browser.evaluate(`localStorage.setItem('${DESK}', ${JSON.stringify(JSON.stringify(desk))})`)
  await visit(browser, `${address}fall-words/?quality=low`)
  const saved = async () => (await readSave(browser, DESK)).attempts[0].attempt
  await patiently(saved).toMatchObject({ status: 'won' })
  return (await saved()).tick
}

async function playChallenge(browser: Remote, address: string) {
  await visit(browser, `${address}bookworm/?quality=low${challengeFragment}`)
  const game = async () => (await readSave(browser, 'lexicade:bookworm:progress')).games[0]
  for (let move = 1; move <= MOVES; move++) {
    const letters = (await game()).board.map(({ letter }) => letter).join('')
    const { word } = findWords(dictionary, letters, 'common').find((find) => find.word.length > 3)
    await browser.enter(word.toLowerCase())
    await patiently(game).toMatchObject({ moves: move })
  }
  return game()
}

test('a replay and a challenge give the same result in Chromium, Firefox and WebKit', async () => {
  const address = await startServer(join(ROOT, 'apps/cli/dist/lexicade.js'))
  const results = []
  for (const open of [openChromium, openFirefox, openWebkit]) {
    const browser = await open()
    results.push({
      tick: await playReplay(browser, address),
      game: await playChallenge(browser, address),
    })
    // Software WebGL in one browser would starve the next.
    await browser.visit('about:blank')
  }
  const [chromium] = results
  expect(chromium.game.score).toBeGreaterThan(0)
  expect(results).toEqual(Array(3).fill({ tick: winningTickInNode(), game: chromium.game }))
})
