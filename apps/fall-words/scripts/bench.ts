import { percentile, printBenchmark } from '@lexicade/config/benchmark'
import { TICK_SECONDS, TICKS_PER_SECOND } from '../src/sim/stage.ts'
import { capsulePile } from './bench/capsule-pile.ts'
import type { Pile } from './bench/pile.ts'
import { planckPile } from './bench/planck-pile.ts'
import { spherePile } from './bench/sphere-pile.ts'
import { benchmarkStages } from './bench/word-stages.ts'

/** The letters are still tumbling throughout, so sleeping helps no engine. */
const MOVING_SECONDS = 2
const SETTLING_SECONDS = 12
/** Processor time includes the compiler's threads, so every engine must be fully compiled first. */
const WARMING_ROUNDS = 3
const ROUNDS = 7

/** The processor time for a simulated second, leaving out set-up. */
function costOf(pile: Pile, skippedSeconds = 0): number {
  pile.run(skippedSeconds)
  const start = process.cpuUsage()
  pile.run(MOVING_SECONDS)
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1000 / MOVING_SECONDS
}

/** The mean for a tick. */
function contactsIn(piles: number): number {
  const pile = capsulePile(piles)
  const ticks = MOVING_SECONDS * TICKS_PER_SECOND
  let contacts = 0
  for (let tick = 0; tick < ticks; tick++) {
    pile.run(TICK_SECONDS)
    contacts += pile.countContacts()
  }
  return Math.round(contacts / ticks)
}

// The engines take turns, so that a slow spell of the machine falls on all alike.
const rounds = Array.from({ length: WARMING_ROUNDS + ROUNDS }, () => ({
  moving: costOf(capsulePile()),
  planck: costOf(planckPile()),
  spheres: costOf(spherePile()),
  settled: costOf(capsulePile(), SETTLING_SECONDS),
  tenfold: costOf(capsulePile(10)),
})).slice(WARMING_ROUNDS)

function medianOf(name: keyof (typeof rounds)[number]): number {
  return percentile(
    rounds.map((round) => round[name]),
    0.5,
  )
}

const moving = medianOf('moving')
const planck = medianOf('planck')
const spheres = medianOf('spheres')
const settled = medianOf('settled')
const tenfold = medianOf('tenfold')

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
    detail: `${against(tenfold)}; ${contactsIn(10)} contacts a tick against ${contactsIn(1)}`,
  },
])

benchmarkStages()
