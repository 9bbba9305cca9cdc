import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createFixedStep } from './fixed-step.ts'
import { createGovernor } from './governor.ts'
import { createLoop } from './loop.ts'
import { pinnedTier, tierSettings } from './quality.ts'

/** A loop and a governor on a pretend screen, whose GPU takes `drawMs(tier)` for a frame. */
function device({ hertz = 60, drawMs = () => 1, isBusy = () => false } = {}) {
  const governor = createGovernor()
  const frames = []
  let pending
  let now = 0
  const loop = createLoop({
    frame: (seconds) => frames.push({ seconds, tier: governor.tier() }) && isBusy(),
    onScreenFrame: governor.observe,
    shouldRest: governor.wantsRest,
    scheduler: {
      requestAnimationFrame: (callback) => ((pending = callback), 1),
      cancelAnimationFrame: () => (pending = undefined),
    },
  })
  function run(seconds) {
    frames.length = 0
    for (const end = now + seconds * 1000 - 0.01; now < end;) {
      const [callback, before] = [pending, frames.length]
      pending = undefined
      callback?.(now)
      const spent = frames.length > before ? drawMs(governor.tier()) : 1
      now += (Math.ceil((spent * hertz) / 1000) * 1000) / hertz
    }
    return [...frames]
  }
  loop.wake()
  return { loop, governor, run }
}

describe('pacing', () => {
  test('a move draws every frame', () => {
    expect(device({ isBusy: () => true }).run(1)).toHaveLength(60)
  })

  test.each([60, 75, 90, 120, 144])(
    'ambient motion at %i Hz draws 30 frames a second at most',
    (hertz) => {
      const { run } = device({ hertz })
      run(1)
      const frames = run(10)
      expect(frames.length).toBeLessThanOrEqual(300)
      expect(frames.reduce((sum, { seconds }) => sum + seconds, 0)).toBeCloseTo(10, 0)
    },
  )

  test('it stops after two idle minutes, and wakes in the next frame with no jump in time', () => {
    const { run, loop } = device()
    run(119)
    expect(run(2).length).toBeGreaterThan(0)
    expect(run(3600)).toEqual([])
    loop.wake()
    expect(run(1 / 60)).toMatchObject([{ seconds: 0 }])
  })

  test('a fixed step gives the same ticks at any frame rate', () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 360 }), (hertz) => {
        let ticks = 0
        const clock = createFixedStep(120, () => ticks++)
        for (let frame = 0; frame < hertz * 3; frame++) clock.advance(1 / hertz)
        expect(ticks).toBe(360)
      }),
    )
  })
})

describe('quality', () => {
  test.each([
    ['a fast GPU', 60, { high: 5 }, 'high'],
    ['a 30 Hz screen', 30, { high: 5 }, 'high'],
    ['a GPU that manages 30 frames', 60, { high: 30, medium: 12 }, 'medium'],
    ['a slow GPU on a 30 Hz screen', 30, { high: 60, medium: 25 }, 'medium'],
    ['a very slow GPU', 60, { high: 200, medium: 90, low: 50 }, 'low'],
  ])('%s settles on its tier', (_name, hertz, cost, tier) => {
    const { run, governor } = device({ hertz, drawMs: (current) => cost[current] })
    run(30)
    expect(governor.tier()).toBe(tier)
  })

  test('the tier never flickers, however uneven the frames', () => {
    fc.assert(
      fc.property(fc.infiniteStream(fc.integer({ min: 1, max: 80 })), (costs) => {
        const tiers = device({ drawMs: () => costs.next().value })
          .run(20)
          .map(({ tier }) => tier)
        expect([...new Set(tiers)]).toEqual(tiers.filter((tier, at) => tier !== tiers[at - 1]))
      }),
      { numRuns: 20 },
    )
  })

  test('the address pins a known tier only', () => {
    expect(['?quality=low', '?quality=ultra', ''].map(pinnedTier)).toEqual([
      'low',
      undefined,
      undefined,
    ])
  })

  test('high keeps every pixel of a dense screen, and low drops the costly parts', () => {
    expect(tierSettings('high', 3).pixelRatio).toBe(3)
    expect(tierSettings('low', 3)).toEqual({ pixelRatio: 1.5, antialias: false, shadows: false })
  })
})
