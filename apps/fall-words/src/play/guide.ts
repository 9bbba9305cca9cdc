import { signal, type ReadonlySignal, type Signal } from '@preact/signals'
import type { RoundState } from '../rules/round-state.ts'
import type { Move } from '../rules/step.ts'
import type { Drop } from '../sim/drops.ts'
import { layOutLine, type Line } from '../sim/line.ts'
import { cycleOf } from '../sim/movers.ts'
import { TICKS_PER_SECOND } from '../sim/stage.ts'
import type { SimulatedRound } from './simulated-round.ts'

type Ghost = Signal<readonly Drop[] | undefined>

export interface GuidedRound extends SimulatedRound {
  /** The solution, once the player has asked to see it. */
  readonly ghost: Ghost
  /** While a line that matches its ghost waits for its moment, the seconds still to go. */
  readonly countdown?: ReadonlySignal<number | undefined>
}

export const isSameLine = (a: Line, b: Line | undefined): boolean =>
  b !== undefined && JSON.stringify(layOutLine(a)) === JSON.stringify(layOutLine(b))

/** The solution's next drop, for as long as the player has followed it. */
export function nextGhost(ghost: Ghost['value'], { drops }: RoundState): Drop | undefined {
  const isFollowed = drops.every(({ line }, at) => isSameLine(line, ghost?.[at]?.line))
  return isFollowed ? ghost?.[drops.length] : undefined
}

/**
 * Helps a player to follow a ghost. It puts the caret and the stroke in place, takes letters in
 * either case, and holds a matching line until the moment at which the solution drops it.
 */
export function guide(round: SimulatedRound, ghost: Ghost): GuidedRound {
  const { state, simulation, level } = round
  const countdown = signal<number | undefined>(undefined)
  const next = (): Drop | undefined => nextGhost(ghost.peek(), state.peek())
  let dueTick: number | undefined

  function ticksUntil(due: Drop): number {
    const [dropped, meant] = [state.peek().drops[0]?.tick, ghost.peek()?.[0]?.tick ?? 0]
    const { now } = simulation.peek()
    const wait = due.tick - meant + (dropped ?? meant) - now
    const cycle = cycleOf(level.elements) * TICKS_PER_SECOND
    if (dropped !== undefined && wait >= 0) return wait
    return cycle > 0 ? ((wait % cycle) + cycle) % cycle : 0
  }

  function prepare(): void {
    const { line, stroke } = next() ?? {}
    const { text } = state.peek().line
    if (stroke) round.play({ type: 'draw', stroke })
    if (line)
      round.play({ type: 'hang', line: { ...line, text: line.text.startsWith(text) ? text : '' } })
  }

  function releaseIfDue(): void {
    const left = dueTick === undefined ? undefined : dueTick - simulation.peek().now
    countdown.value = left && left > 0 ? Math.ceil(left / TICKS_PER_SECOND) : undefined
    if (left === undefined || left > 0) return
    dueTick = undefined
    round.play({ type: 'drop' })
    prepare()
  }

  function play(move: Move): void {
    const [before, due] = [state.peek(), next()]
    dueTick = undefined
    if (due && move.type === 'drop' && isSameLine(before.line, due.line)) {
      dueTick = simulation.peek().now + ticksUntil(due)
    } else if (due && move.type === 'type') {
      const meant = due.line.text.charAt(before.line.text.length)
      round.play({
        type: 'type',
        char: meant.toLowerCase() === move.char.toLowerCase() ? meant : move.char,
      })
    } else if (!due || move.type !== 'drop' || before.line.text !== '') {
      round.play(move)
      if (move.type === 'retry' || state.peek().drops.length < before.drops.length) prepare()
    }
    releaseIfDue()
  }

  return {
    ...round,
    ghost,
    countdown,
    play,
    isPlayingOut: () => dueTick !== undefined || round.isPlayingOut(),
    tick() {
      round.tick(dueTick !== undefined)
      releaseIfDue()
      if (state.peek().status === 'won') ghost.value = undefined
    },
  }
}
