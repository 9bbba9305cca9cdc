import { expect, readSave, test } from '@lexicade/config/e2e'
import { LEVELS } from '../src/content/levels.ts'
import { startRound } from '../src/rules/round-state.ts'
import type { SavedRounds } from '../src/save.ts'
import { createReplay } from '../src/sim/replay.ts'

/** The last level of each chapter, so that every kind of element has its turn. */
const SAMPLED = LEVELS.filter((_, index) => index % 10 === 9 || index === LEVELS.length - 1)

function winningTickInNode(level) {
  const replay = createReplay(level, level.solution)
  while (!replay.isOver && !replay.tick().some(({ type }) => type === 'won'));
  return replay.simulation.now
}

test('stored solutions win in the browser on the very tick that they do in Node', async ({
  page,
  open,
}) => {
  await open('fall-words/')
  for (const level of SAMPLED) {
    const drops = level.solution
    const tick = winningTickInNode(level)
    // A save from just before the win: the browser must work out the whole fall for itself.
    const attempt = { ...startRound(level), status: 'falling', drops, tick: tick - 30 }
    const desk = { version: 1, data: { levelId: level.id, attempts: [{ key: level.id, attempt }] } }
    await page.evaluate(
      (text) => localStorage.setItem('lexicade:fall-words:desk', text),
      JSON.stringify(desk),
    )
    await page.goto('about:blank')
    await open('fall-words/')
    const saved = async () =>
      (await readSave<SavedRounds>(page, 'fall-words', 'desk'))!.attempts[0]!.attempt
    await expect.poll(saved, level.id).toMatchObject({ status: 'won', tick })
  }
})
