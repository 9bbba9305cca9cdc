import { createGameHost, type GameHost } from '@lexicade/engine-core/host'
import { InputError } from '@lexicade/engine-core/input-error'
import { createEmitter, type Dispose } from '@lexicade/engine-core/listen'
import { memoryStore } from '@lexicade/engine-core/store'
import type { Shell } from '@lexicade/ui-kit/context'
import { persistOnceWritten } from '@lexicade/ui-kit/persistence'
import {
  computed,
  effect,
  signal,
  untracked,
  type ReadonlySignal,
  type Signal,
} from '@preact/signals'
import * as v from 'valibot'
import { levelSchema, type Level } from './content/level.ts'
import { LEVELS } from './content/levels.ts'
import type { EditorPage } from './editor/edit-screen.tsx'
import { createLateDictionary, type LateDictionary } from './play/late-dictionary.ts'
import { simulate, type RoundEvent, type SimulatedRound } from './play/simulated-round.ts'
import { formatRoute, keyOf, levelAt, parseRoute, type Route } from './routes.ts'
import { checkWins, recordWin } from './rules/progress.ts'
import { winOf, type Win } from './rules/rating.ts'
import { resumeRound, startRound, type RoundState } from './rules/round-state.ts'
import { createStep, type Action, type RuleEvent } from './rules/step.ts'
import { openSaves, roundsFormat, type SavedRounds, type Saves } from './save.ts'
import type { Drop } from './sim/drops.ts'

interface Types {
  route: Route
  /** The editor comes with a draft, and with its test. */
  content: { level: Level; editor?: EditorPage }
  state: RoundState
  action: Action
  event: RuleEvent
  result: Win
  save: SavedRounds
}

export interface Game {
  host: GameHost<Types>
  saves: Saves
  dictionary: LateDictionary
  /** The host's round, with its simulation. */
  round: ReadonlySignal<Round>
  /** Hears the rules' events and the simulation's facts. */
  onEvent(listener: (event: RoundEvent) => void): Dispose
  /** Goes to a neighbouring level, if there is one. */
  turn(direction: 1 | -1): void
}

export interface Round extends SimulatedRound {
  readonly route: Route
  /** The solution, once the player has asked to see it. */
  readonly ghost: Signal<readonly Drop[] | undefined>
}

export const isEditing = ({ kind, play }: Route): boolean => kind === 'editor' && play !== 'test'

function hostGame(shell: Shell, saves: Saves): Promise<GameHost<Types>> {
  const lastIndex = (): number =>
    LEVELS.findIndex(({ id }) => id === saves.rounds.state.value.levelId)
  let editor: EditorPage | undefined

  async function load(route: Route): Promise<Types['content']> {
    if (route.kind !== 'editor')
      return { level: route.kind === 'level' ? levelAt(route) : route.level }
    const { createEditorPage } = await import('./editor/edit-screen.tsx')
    editor ??= createEditorPage(saves.drafts)
    editor.drafts.open(route.draft)
    const level = editor.level.peek()
    const fault = route.play === 'test' && v.safeParse(levelSchema, level).issues?.[0]
    if (fault) throw new InputError(fault.message)
    return { level, editor }
  }

  return createGameHost<Types>(shell, {
    levelCount: LEVELS.length,
    parseRoute: (fragment) => parseRoute(fragment, shell.messages.notice),
    formatRoute,
    homeRoute: () => ({ kind: 'level', number: Math.max(0, lastIndex()) + 1 }),
    load,
    keyOf: (route, { level }) => keyOf(route, level),
    start: ({ level }, _, won) =>
      won ? createStep(level)(won, { type: 'retry', tick: 0 }).state : startRound(level),
    resume: (saved, { level }) => resumeRound(saved, level),
    rules: ({ level }) => createStep(level),
    resultOf: (state, { level }) => (state.status === 'won' ? winOf(level, state) : undefined),
    isRepeatable: true,
    save: saves.rounds,
    rounds: roundsFormat,
    storeOf: (route, { level }) =>
      route.kind === 'replay' || isEditing(route) ? memoryStore(startRound(level)) : undefined,
    summarise: () => (lastIndex() < 0 ? undefined : `Level ${lastIndex() + 1}`),
  })
}

export async function createGame(shell: Shell): Promise<Game> {
  const saves = openSaves(shell.openSave)
  const dictionary = createLateDictionary()
  const host = await hostGame(shell, saves)
  const events = createEmitter<RoundEvent>()
  /** By round, so that a ghost is still there after its replay has been watched. */
  const ghosts = new Map<string, Round['ghost']>()

  const round = computed((): Round => {
    const hosted = host.round.value
    const { route, key, content } = hosted
    const draft = isEditing(route) ? content.editor?.level.value : undefined
    const script = route.kind === 'replay' ? route.script : undefined
    const ghost = ghosts.get(key) ?? signal(undefined)
    ghosts.set(key, ghost)
    const options = {
      level: draft ?? content.level,
      isStatic: Boolean(draft),
      script,
      emit: events.emit,
    }
    return { ...untracked(() => simulate(hosted, options)), route, ghost }
  })
  host.onEvent((event) => round.peek().follow(event))
  host.onReplace(() => round.peek().followOtherTab())

  round.subscribe(({ route, level: { id: levelId } }) => {
    const isNews =
      route.kind === 'level' && levelId !== (saves.rounds.state.peek().levelId || LEVELS[0]?.id)
    if (isNews) saves.rounds.update((data) => ({ ...data, levelId }))
  })

  host.onEnded(({ route, content: { level, editor }, state }) => {
    const win = { id: level.id, ...winOf(level, state.peek()) }
    if (route.kind === 'level')
      saves.progress.update((data) => recordWin(data, win, dictionary.words.peek()))
    editor?.prove(level, state.peek().drops)
  })

  effect(() => {
    const words = dictionary.words.value
    if (!words || saves.progress.state.value.unchecked.length === 0) return
    untracked(() => saves.progress.update((data) => checkWins(data, words)))
  })
  persistOnceWritten(() => saves.drafts.state.value.length > 0)

  function turn(direction: 1 | -1): void {
    const { route } = round.peek()
    const number = route.kind === 'level' ? route.number + direction : 0
    if (LEVELS[number - 1]) void host.open({ kind: 'level', number })
  }

  return { host, saves, dictionary, round, onEvent: events.on, turn }
}
