import { expect, readSave, reload, test } from '@lexicade/config/e2e'
import { bar, belt, bridge, domino, seesaw, slab, spinner, star } from '../src/content/level-kit.ts'
import { SOLUTIONS } from '../src/content/level-solutions.ts'
import { LEVELS } from '../src/content/levels.ts'
import { levelFragment } from '../src/play/links.ts'
import { firstAttempt } from '../src/rules/attempt.ts'
import type { Desk } from '../src/save.ts'
import { createReplay } from '../src/sim/replay.ts'
import { display } from './driver.ts'

const MOST_DRAW_CALLS = 100
/** The last level of each chapter, so that every kind of element has its turn. */
const SAMPLED = LEVELS.filter((_, index) => index % 10 === 9 || index === LEVELS.length - 1)

function winningTickInNode(level) {
  const replay = createReplay(level, SOLUTIONS[level.id]!)
  while (!replay.isOver && !replay.tick().some(({ type }) => type === 'won'));
  return replay.simulation.now
}

test('stored solutions win in the browser on the very tick that they do in Node', async ({
  page,
  open,
}) => {
  await open('fall-words/')
  for (const level of SAMPLED) {
    const drops = SOLUTIONS[level.id]!
    const tick = winningTickInNode(level)
    // A save from just before the win: the browser must work out the whole fall for itself.
    const attempt = { ...firstAttempt(level), status: 'falling', drops, tick: tick - 30 }
    const desk = { version: 1, data: { levelId: level.id, attempts: [{ key: level.id, attempt }] } }
    await page.evaluate(
      (text) => localStorage.setItem('lexicade:fall-words:desk', text),
      JSON.stringify(desk),
    )
    await reload(page)
    const saved = async () =>
      (await readSave<Desk>(page, 'fall-words', 'desk'))!.attempts[0]!.attempt
    await expect.poll(saved, level.id).toMatchObject({ status: 'won', tick })
  }
})

function countDrawCalls() {
  const frames: number[] = []
  let calls = 0
  for (const name of [
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
  ]) {
    WebGL2RenderingContext.prototype[name] = new Proxy(WebGL2RenderingContext.prototype[name], {
      apply: (draw, context, values) => (calls++, Reflect.apply(draw, context, values)),
    })
  }
  const endFrame = () => {
    if (calls > 0) frames.push(calls)
    calls = 0
    requestAnimationFrame(endFrame)
  }
  endFrame()
  Object.assign(window, { drawnFrames: frames })
}

test(`30 letters on a busy stage take at most ${MOST_DRAW_CALLS} draw calls`, async ({
  page,
  open,
}) => {
  const walls = [bar(-5, 2, 5, 2), slab(-5, 2, -4.8, 10), slab(4.8, 2, 5, 10)]
  const toys = [
    bridge([-4, 4, 0, 4], 0.5),
    seesaw([1, 4, 4, 4]),
    belt([-4, 1, -1, 1], 1),
    spinner(3, 0.5, { radius: 0.5 }),
  ]
  const elements = [
    ...walls,
    ...toys,
    ...[1, 2, 3].map((x) => domino(x, 2, { height: 1 })),
    star(0, 0.5),
  ]
  const level = { id: 'pile', name: 'Pile', hint: '', ink: 31, par: 30, start: 4, elements }
  await page.addInitScript(countDrawCalls)
  await open(`fall-words/?quality=high${await levelFragment(level, [])}`)
  for (const line of ['abcdef', 'GHIJKL', 'mnopqr', 'STUVXY', 'zABCDE'])
    await page.keyboard.type(`${line}\n`)
  await expect(display(page)).toContainText('Ink 1')
  await page.evaluate('drawnFrames.length = 0')
  await expect.poll(() => page.evaluate('drawnFrames.length')).toBeGreaterThan(4)
  const most = Math.max(...(await page.evaluate<number[]>('drawnFrames')))
  console.log(`Draw calls with 30 letters: ${most}`)
  expect(most).toBeGreaterThan(60)
  expect(most).toBeLessThanOrEqual(MOST_DRAW_CALLS)
})
