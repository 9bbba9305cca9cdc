import { createEmitter, type Dispose } from '@lexicade/engine-core/listen'
import { memoryStore } from '@lexicade/engine-core/store'
import { effect, signal, untracked, type ReadonlySignal, type Signal } from '@preact/signals'
import type { Level } from '../content/level.ts'
import { firstAttempt } from '../rules/attempt.ts'
import { checkWins, recordWin } from '../rules/progress.ts'
import { winOf, type WordList } from '../rules/rating.ts'
import type { Saves } from '../save.ts'
import type { Drop } from '../sim/drops.ts'
import { attemptStore } from './attempt-store.ts'
import { createRound, type Round, type RoundEvent } from './round.ts'

/** Why a level is on the stage. */
export type Occasion =
  /** One of the game's own, counted from 0. */
  | { kind: 'story'; index: number }
  | { kind: 'shared'; key: string; solution?: readonly Drop[] }
  | { kind: 'replay'; script: readonly Drop[]; leave(): void }
  /** A draft, standing still in the editor. */
  | { kind: 'draft' }
  /** A draft, played by its maker. */
  | { kind: 'trial'; leave(): void }

export interface Showing extends Round {
  readonly occasion: Occasion
  /** The solution, once the player has asked to see it. */
  readonly ghost: Signal<readonly Drop[] | undefined>
}

export interface Game {
  readonly levels: readonly Level[]
  readonly round: ReadonlySignal<Showing>
  show(level: Level, occasion: Occasion): void
  /** Opens one of the game's own levels; by default, the one last played. */
  openLevel(index?: number): void
  /** Goes to a neighbouring level, if there is one. */
  turn(direction: 1 | -1): void
  onEvent(listener: (event: RoundEvent) => void): Dispose
}

interface GameOptions extends Pick<Saves, 'progress' | 'desk'> {
  levels: readonly Level[]
  dictionary: ReadonlySignal<WordList | undefined>
}

export function createGame({ levels, dictionary, progress, desk }: GameOptions): Game {
  const events = createEmitter<RoundEvent>()
  const round = signal(begin(...storyLevel(lastPlayed())))

  function lastPlayed(): number {
    const { levelId } = desk.state.peek()
    return Math.max(
      0,
      levels.findIndex(({ id }) => id === levelId),
    )
  }

  function storyLevel(index: number): [Level, Occasion] {
    const level = levels[index]
    if (!level) throw new RangeError(`There is no level ${index + 1}.`)
    return [level, { kind: 'story', index }]
  }

  function begin(level: Level, occasion: Occasion): Showing {
    const key = occasion.kind === 'story' ? level.id : 'key' in occasion && occasion.key
    const store = key ? attemptStore(desk, key, level) : memoryStore(firstAttempt(level))
    const script = occasion.kind === 'replay' ? occasion.script : undefined
    const isFrozen = occasion.kind === 'draft'
    const playing = createRound({ level, isFrozen, store, script, emit: events.emit })
    return { ...playing, occasion, ghost: signal(undefined) }
  }

  function show(level: Level, occasion: Occasion): void {
    round.peek().dispose()
    round.value = begin(level, occasion)
  }

  function openLevel(index = lastPlayed()): void {
    const [level, occasion] = storyLevel(index)
    desk.update((current) => ({ ...current, levelId: level.id }))
    show(level, occasion)
    if (round.peek().attempt.peek().status === 'won') round.peek().play({ type: 'retry' })
  }

  function turn(direction: 1 | -1): void {
    const { occasion } = round.peek()
    if (occasion.kind !== 'story') return
    if (levels[occasion.index + direction]) openLevel(occasion.index + direction)
  }

  events.on(({ type }) => {
    const { level, attempt, occasion } = round.peek()
    if (type !== 'solved' || occasion.kind !== 'story') return
    const win = { id: level.id, ...winOf(level, attempt.peek()) }
    progress.update((current) => recordWin(current, win, dictionary.peek()))
  })

  effect(() => {
    const words = dictionary.value
    if (!words || progress.state.value.unchecked.length === 0) return
    untracked(() => progress.update((current) => checkWins(current, words)))
  })

  return { levels, round, show, openLevel, turn, onEvent: events.on }
}
