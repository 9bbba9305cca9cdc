import { percentile, printBenchmark } from '@lexicade/config/benchmark'
import { TICK_SECONDS, TICKS_PER_SECOND } from '../src/sim/stage.ts'
import { capsulePile } from './bench/capsule-pile.ts'
import type { Pile } from './bench/pile.ts'
import { planckPile } from './bench/planck-pile.ts'
import { rapierPile } from './bench/rapier-pile.ts'
import { benchmarkStages } from './bench/word-stages.ts'

/** The letters are still tumbling throughout, so sleeping helps no engine. */
const MOVING_SECONDS = 2
const SETTLING_SECONDS = 12
/** Processor time includes the compiler's threads, so every engine must be fully compiled first. */
const WARMING_ROUNDS = 1
const ROUNDS = 5
/** A round has this many turns. In each, ten piles move on by a slice, and one pile runs whole. */
const TURNS = 8

function processorMs(pile: Pile, seconds: number): number {
  const start = process.cpuUsage()
  pile.run(seconds)
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1000
}

/** The processor time for a simulated second, leaving out set-up. */
function costOf(pile: Pile, skippedSeconds = 0): number {
  pile.run(skippedSeconds)
  const cost = processorMs(pile, MOVING_SECONDS) / MOVING_SECONDS
  pile.free?.()
  return cost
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

type Round = Record<
  'moving' | 'rapier' | 'tenfold' | 'rapierTenfold' | 'planck' | 'settled',
  number
>

/** The engines and sizes take short turns, so that a slow spell of the machine falls on all alike. */
function playRound(): Round {
  const round = { moving: 0, rapier: 0, tenfold: 0, rapierTenfold: 0, planck: 0 }
  const tenPiles = capsulePile(10)
  const tenRapierPiles = rapierPile(10)
  for (let turn = 0; turn < TURNS; turn++) {
    round.moving += costOf(capsulePile()) / TURNS
    round.tenfold += processorMs(tenPiles, MOVING_SECONDS / TURNS) / MOVING_SECONDS
    round.rapier += costOf(rapierPile()) / TURNS
    round.rapierTenfold += processorMs(tenRapierPiles, MOVING_SECONDS / TURNS) / MOVING_SECONDS
    round.planck += costOf(planckPile()) / TURNS
  }
  tenRapierPiles.free?.()
  return { ...round, settled: costOf(capsulePile(), SETTLING_SECONDS) }
}

const rounds = Array.from({ length: WARMING_ROUNDS + ROUNDS }, playRound).slice(WARMING_ROUNDS)

function medianOf(name: keyof Round): number {
  return percentile(
    rounds.map((round) => round[name]),
    0.5,
  )
}

const moving = medianOf('moving')
const planck = medianOf('planck')
const rapier = medianOf('rapier')
const rapierTenfold = medianOf('rapierTenfold')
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
    name: 'Speed against rapier2d with the same capsules',
    value: rapier / moving,
    unit: '×',
    atLeast: 1,
    detail: against(rapier),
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
    atMost: 12,
    detail: `${against(tenfold)}; ${contactsIn(10)} contacts a tick against ${contactsIn(1)}`,
  },
  { name: 'The same for rapier2d', value: rapierTenfold / rapier, unit: '×' },
])

benchmarkStages()
