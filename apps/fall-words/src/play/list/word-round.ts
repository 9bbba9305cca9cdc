import { clamp } from '@lexicade/engine-core/numbers'
import { createSession, type Session } from '@lexicade/engine-core/session'
import { memoryStore } from '@lexicade/engine-core/store'
import { computed, signal, untracked, type ReadonlySignal, type Signal } from '@preact/signals'
import { shapedText } from '../../content/list/shaped-text.ts'
import {
  planWordStage,
  STRIDE,
  type StagePlan,
  type WordStage,
} from '../../content/list/word-stage.ts'
import type { ListAction, ListEvent, ListRound, ListRules } from '../../rules/list/list-rules.ts'
import { startRound, type RoundState } from '../../rules/round-state.ts'
import { createStep, type Move } from '../../rules/step.ts'
import type { Drop } from '../../sim/drops.ts'
import { MAX_CHARACTERS, widthOf, type Line } from '../../sim/line.ts'
import { STAGE, TICKS_PER_SECOND } from '../../sim/stage.ts'
import { simulate, type RoundEvent, type SimulatedRound } from '../simulated-round.ts'
import type { LoadedList } from './load-list.ts'

/** One missed fall brings a ghost of the word in its place, and this many move the word there. */
export const MISSES_BEFORE_HELP = 3
const MAX_TYPED_WIDTH = STAGE.width - 0.2
/** Half of a tick, so that typing is answered while a stage is being proven. */
const PROOF_MS_PER_TICK = 500 / TICKS_PER_SECOND

export type ListSession = Pick<Session<ListRound, ListAction, ListEvent>, 'state' | 'dispatch'>

/** One word of a list on its stage, in the form that the scene draws. */
export interface WordRound extends SimulatedRound {
  readonly stage: WordStage
  readonly ghost: Signal<readonly Drop[] | undefined>
  readonly stride: number
}

function typedLine(typed: string, { offset, scale = 1 }: Line): Line {
  const text = shapedText(typed).slice(0, MAX_CHARACTERS)
  return { text, offset, scale: Math.min(scale, MAX_TYPED_WIDTH / widthOf(text)) }
}

/** Where the first wrong letter is, for as long as the misspelling hangs unchanged. */
function findSlip({ item, typed, slip }: ListRound, rules: ListRules): number | undefined {
  if (typed !== slip) return undefined
  const letters = rules.mark(item, typed).letters.filter(({ mark }) => mark !== 'missing')
  const at = letters.findIndex(({ mark }) => mark === 'wrong')
  return at < 0 ? undefined : at
}

function playWord(
  stage: WordStage,
  list: ListSession,
  { rules, outlines }: LoadedList,
  emit: (event: RoundEvent) => void,
): WordRound {
  const { level, start, aimed, lastOffset, maxTicks } = stage
  const store = memoryStore<RoundState>({ ...startRound(level), line: start })
  const attempt = createSession(createStep(level), store)
  const round = simulate({ ...attempt, store }, { level, isStatic: false, emit })
  const ghost: WordRound['ghost'] = signal(undefined)

  attempt.onEvent((event) => {
    round.follow(event)
    if (event.type === 'solved') list.dispatch({ type: 'land' })
  })

  function retry(): void {
    round.play({ type: 'retry' })
    ghost.value = [{ tick: 0, line: aimed }]
    if (store.state.peek().failures >= MISSES_BEFORE_HELP) round.play({ type: 'hang', line: aimed })
  }

  function play(move: Move): void {
    const { status, line } = store.state.peek()
    if (list.state.peek().phase !== 'aiming') return
    if (status === 'falling' && move.type === 'retry') retry()
    if (status !== 'ready') return
    if (move.type === 'drop') round.play(move)
    if (move.type !== 'move') return
    const offset = clamp(line.offset + move.steps * STRIDE, 0, lastOffset)
    round.play({ type: 'move', steps: offset - line.offset })
  }

  function tick(): void {
    round.tick()
    const { status, drops } = store.state.peek()
    const isLate = round.simulation.peek().now - (drops[0]?.tick ?? Infinity) >= maxTicks
    if (status === 'lost' || (status === 'falling' && isLate)) retry()
  }

  const state = computed((): RoundState => {
    const [spelling, aiming] = [list.state.value, store.state.value]
    if (spelling.phase !== 'spelling') return aiming
    // What can hang changes when more shapes arrive.
    void outlines.value
    return {
      ...aiming,
      line: typedLine(spelling.typed, start),
      selected: findSlip(spelling, rules),
    }
  })
  const hasCaret = (): boolean => list.state.peek().phase === 'spelling'
  return { ...round, stage, ghost, state, play, tick, hasCaret, stride: STRIDE }
}

/**
 * The word in play. Its stage is made when it comes up, and again if it is spelled another way
 * or its accents arrive. Spelling needs no stars, so it begins on a draft while they are placed.
 */
export function followWords(
  list: ListSession,
  loaded: LoadedList,
  emit: (event: RoundEvent) => void,
): ReadonlySignal<WordRound> {
  const word = computed(() => {
    void loaded.outlines.value
    return shapedText(loaded.rules.wordOf(list.state.value)).trim()
  })
  const turn = computed(() => list.state.value.turn)
  const plan = computed(() => planWordStage(word.value, turn.value))
  const proven = signal<StagePlan | undefined>(undefined)
  const stage = computed(() =>
    list.state.value.phase === 'spelling' && proven.value !== plan.value
      ? plan.value.draft
      : plan.value.finish(),
  )

  function advanceProof(): void {
    const deadline = performance.now() + PROOF_MS_PER_TICK
    let isProven = false
    while (!isProven && performance.now() <= deadline) isProven = plan.peek().advance()
    if (isProven) proven.value = plan.peek()
  }

  return computed(() => {
    const shown = stage.value
    const round = untracked(() => playWord(shown, list, loaded, emit))
    if (shown !== plan.peek().draft) return round
    return { ...round, tick: advanceProof, isPlayingOut: () => true }
  })
}
