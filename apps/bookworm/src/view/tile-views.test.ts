import { createMotion } from '@lexicade/engine-core/motion'
import { signal } from '@preact/signals'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createRules } from '../rules/rules.ts'
import { dictionary, sampleRound } from '../rules/sample-round.ts'
import { xOf, yOf } from './camera.ts'
import { createParticles } from './particles.ts'
import { createTileViews } from './tile-views.ts'

const step = createRules(dictionary)
const MOUTH = { x: -6, y: -1, z: 0 }

test('however fast the moves come, the tiles end up showing the board', () => {
  const moves = fc.array(fc.tuple(fc.boolean(), fc.nat(12)), { minLength: 2, maxLength: 4 })
  fc.assert(
    fc.property(moves, (plan) => {
      const motion = createMotion(signal(false))
      const tiles = createTileViews(motion, createParticles(signal(true)))
      let state = sampleRound({ 0: 'fire' })
      tiles.dealIn(state.board)
      for (const [scrambles, frames] of plan) {
        const { hint } = step(state, { type: 'hint' }).state
        const outcome = step(state, scrambles ? { type: 'scramble' } : { type: 'play', path: hint })
        tiles.feed(outcome.events[0]?.tileIds ?? [], MOUTH, () => {})
        state = outcome.state
        tiles.show(state.board)
        for (let frame = 0; frame < frames; frame++) motion.update(1 / 30)
      }
      while (motion.update(1 / 30));
      const shown = tiles.all().toSorted((one, other) => one.cell - other.cell)
      const atRest = { scale: expect.closeTo(1), flip: expect.closeTo(1) }
      expect(shown).toMatchObject(
        state.board.map((tile, cell) => ({
          tile,
          x: xOf(cell),
          y: expect.closeTo(yOf(cell)),
          ...atRest,
        })),
      )
    }),
    { numRuns: 12 },
  )
})
