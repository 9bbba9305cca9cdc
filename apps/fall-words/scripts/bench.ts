import { percentile, printBenchmark } from '@lexicade/config/benchmark'
import { capsulePile } from './bench/capsule-pile.ts'
import type { Pile } from './bench/pile.ts'
import { planckPile } from './bench/planck-pile.ts'
import { spherePile } from './bench/sphere-pile.ts'

/** The letters are still tumbling throughout, so sleeping helps no engine. */
const MOVING_SECONDS = 2
const SETTLING_SECONDS = 12
const RUNS = 5

/** The median processor time for a simulated second, leaving out set-up and one warming run. */
function costOf(build: () => Pile, skippedSeconds = 0): number {
  const samples = Array.from({ length: RUNS + 1 }, () => {
    const pile = build()
    pile.run(skippedSeconds)
    const start = process.cpuUsage()
    pile.run(MOVING_SECONDS)
    const { user, system } = process.cpuUsage(start)
    return (user + system) / 1000 / MOVING_SECONDS
  })
  return percentile(samples.slice(1), 0.5)
}

const settled = costOf(capsulePile, SETTLING_SECONDS)
const moving = costOf(capsulePile)
const tenfold = costOf(() => capsulePile(10))
const planck = costOf(planckPile)
const spheres = costOf(spherePile)

const against = (cost: number): string => `${cost.toFixed(2)} ms against ${moving.toFixed(2)} ms`

printBenchmark('Fall Words: a pile of 30 letters, for each simulated second', [
  { name: 'Cost while moving', value: moving, unit: 'ms' },
  {
    name: 'Speed against planck with convex pieces',
    value: planck / moving,
    unit: '×',
    atLeast: 3,
    detail: against(planck),
  },
  {
    name: 'Speed against cannon-es with sphere compounds',
    value: spheres / moving,
    unit: '×',
    atLeast: 6,
    detail: against(spheres),
  },
  {
    name: 'Cost once settled, as a share of moving',
    value: (100 * settled) / moving,
    unit: '%',
    atMost: 15,
    detail: against(settled),
  },
  {
    name: 'Cost of 300 letters in ten piles, against 30',
    value: tenfold / moving,
    unit: '×',
    detail: against(tenfold),
  },
])
