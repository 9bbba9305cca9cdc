import type { Session } from '@lexicade/engine-core/session'
import type { Store } from '@lexicade/engine-core/store'
import { signal, type ReadonlySignal } from '@preact/signals'
import type { Level } from '../content/level.ts'
import type { ListEvent } from '../rules/list/list-rules.ts'
import { inkLeft, type RoundState } from '../rules/round-state.ts'
import { type Action, type RuleEvent, type Move, type Report } from '../rules/step.ts'
import { LONGEST_ATTEMPT_TICKS, type Drop } from '../sim/drops.ts'
import type { Fact } from '../sim/facts.ts'
import { createReplay } from '../sim/replay.ts'
import type { Simulation } from '../sim/simulation.ts'
import { TICKS_PER_SECOND } from '../sim/stage.ts'
import { createStaticSimulation } from '../sim/static-simulation.ts'
import { resume, type Resumption } from './resume.ts'

/** Lets a bridge finish swaying before a stage with no moving parts stops its clock. */
const TICKS_AFTER_REST = 3 * TICKS_PER_SECOND
/** A replay shows its first line hanging for this long. */
const REPLAY_LEAD_TICKS = TICKS_PER_SECOND

/** An ordinary attempt resumes within the first slice. A heavy one goes on a slice at a time. */
const RESUME_MS = { first: 200, later: 10 }

export type RoundEvent = RuleEvent | ListEvent | Fact

interface Options {
  level: Level
  /** A draft in the editor is shown without being simulated. */
  isStatic: boolean
  /** Drops that play by themselves, in place of a player. */
  script?: readonly Drop[]
  emit(event: RoundEvent): void
}

/** One level in play: the rules' state, and the simulation that is kept in step with it. */
export interface SimulatedRound {
  readonly level: Level
  readonly state: ReadonlySignal<RoundState>
  /** Each retry makes a new one. */
  readonly simulation: ReadonlySignal<Simulation>
  readonly hasMovingParts: boolean
  /** While a saved attempt is being played again, the percentage done. Only a retry works then. */
  readonly resumed: ReadonlySignal<number | undefined>
  /** Whether letters are falling or a script has more to drop: five minutes at most. */
  isPlayingOut(): boolean
  /** Whether another letter may be typed. */
  hasCaret(): boolean
  play(move: Move): void
  /** A still stage stops its clock, unless something `isAwaited`. */
  tick(isAwaited?: boolean): void
  /** Give it each of the rules' events, and each change that another tab has made. */
  follow(event: RuleEvent): void
  followOtherTab(): void
}

export function simulate(
  session: Session<RoundState, Action, RuleEvent> & { store: Store<RoundState> },
  { level, isStatic, script, emit }: Options,
): SimulatedRound {
  const { state, store } = session
  const hasMovingParts = level.elements.some((element) => 'period' in element)
  const resumed = signal<number | undefined>(undefined)
  let resumption: Resumption | undefined
  const simulation = signal(start())
  /** A script may begin at tick 0, and still deserves a moment in which to be read. */
  let leadTicks = script ? REPLAY_LEAD_TICKS : 0
  let ticksAtRest = 0
  /** The letters were dropped in another tab, which is the one to judge and celebrate them. */
  let isWatching = false

  function start(): Simulation {
    if (isStatic) return createStaticSimulation(level.elements)
    if (script) return createReplay(level, script).simulation
    resumption = resume(level, state.peek())
    resumed.value = resumption.advance(RESUME_MS.first)
    return resumption.simulation
  }

  /** Every update first takes up what another tab has written. */
  const catchUp = (): void => store.update((current) => current)

  function dispatch(action: Move | Report): void {
    // The tick must come from the latest state.
    catchUp()
    if (resumed.peek() !== undefined && action.type !== 'retry') return
    session.dispatch({ ...action, tick: simulation.peek().now })
  }

  function follow(event: RuleEvent): void {
    if (event.type === 'dropped') simulation.peek().drop(event.line, event.stroke)
    if (event.type === 'restarted') {
      simulation.value = start()
      leadTicks = script ? REPLAY_LEAD_TICKS : 0
      ticksAtRest = 0
    }
    emit(event)
  }

  function followOtherTab(): void {
    const isInStep = JSON.stringify(state.peek().drops) === JSON.stringify(simulation.peek().drops)
    if (isInStep) return
    isWatching = true
    simulation.value = start()
  }

  function nextScripted(): Drop | undefined {
    const { drops, status } = state.peek()
    return status === 'won' || status === 'lost' ? undefined : script?.[drops.length]
  }

  /** Returns whether the script has more to drop. */
  function runScript(): boolean {
    const { drops, line, stroke } = state.peek()
    const next = nextScripted()
    if (!next) return false
    if (next.stroke && stroke !== next.stroke) dispatch({ type: 'draw', stroke: next.stroke })
    if (line !== next.line) dispatch({ type: 'hang', line: next.line })
    if (leadTicks > 0 || next.tick > simulation.peek().now) return true
    dispatch({ type: 'drop' })
    return state.peek().drops.length > drops.length && runScript()
  }

  /** Reads the simulation's state rather than its facts, which a resume would have missed. */
  function findEnding({
    stars,
    drops,
    isBusy,
    isOverloaded,
    now,
  }: Simulation): Report['type'] | undefined {
    const { status } = state.peek()
    if (!drops[0] || status === 'won' || status === 'lost') return undefined
    if (stars.length > 0 && stars.every(({ collected }) => collected)) return 'win'
    if (isOverloaded || now - drops[0].tick >= LONGEST_ATTEMPT_TICKS) return 'expire'
    return status === 'falling' && !isBusy ? 'rest' : undefined
  }

  function tick(isAwaited = false): void {
    if (isStatic) return
    if (resumed.peek() !== undefined) {
      resumed.value = resumption?.advance(RESUME_MS.later)
      return
    }
    const isScripted = runScript()
    if (leadTicks > 0) return void leadTicks--
    const current = simulation.peek()
    ticksAtRest = current.isBusy ? 0 : ticksAtRest + 1
    const isStill = !hasMovingParts && !isScripted && !isAwaited && ticksAtRest > TICKS_AFTER_REST
    if (isStill) return
    const facts = current.tick()
    if (isWatching) return
    for (const fact of facts) {
      if (fact.type === 'star') dispatch({ type: 'collect' })
      emit(fact)
    }
    const ending = findEnding(simulation.peek())
    if (ending) dispatch({ type: ending })
  }

  function play(move: Move): void {
    if (script && move.type !== 'retry') return
    dispatch(move)
    isWatching = false
  }

  return {
    level,
    state,
    simulation,
    hasMovingParts,
    resumed,
    isPlayingOut: () =>
      resumed.peek() !== undefined ||
      state.peek().status === 'falling' ||
      nextScripted() !== undefined,
    hasCaret: () => state.peek().status !== 'won' && inkLeft(level, state.peek()) > 0,
    tick,
    play,
    follow,
    followOtherTab,
  }
}
