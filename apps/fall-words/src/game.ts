import type { MaterialRoute } from '@lexicade/classroom/route'
import {
  createGameHost,
  type GameHost,
  type Round as HostedRound,
} from '@lexicade/engine-core/host'
import { createEmitter, type Dispose } from '@lexicade/engine-core/listen'
import type { Play } from '@lexicade/engine-core/route'
import { memoryStore } from '@lexicade/engine-core/store'
import type { Shell } from '@lexicade/ui-kit/context'
import { persistOnceWritten } from '@lexicade/ui-kit/persistence'
import { computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals'
import { FIRST_DAILY } from './content/daily/first-daily.ts'
import { LEVEL_INDEX, numberOf } from './content/level-index.ts'
import type { Level } from './content/level.ts'
import { createLoadDraft, type DraftContent } from './editor/load-draft.ts'
import { createLoadContent, type Result, type State } from './hud/load-content.ts'
import type { Tools } from './hud/tools/tools.ts'
import { guide, type GuidedRound } from './play/guide.ts'
import { createLateDictionary, type LateDictionary } from './play/late-dictionary.ts'
import type { LoadedList } from './play/list/load-list.ts'
import type { ListSession, WordRound } from './play/list/word-round.ts'
import { simulate, type RoundEvent } from './play/simulated-round.ts'
import { formatRoute, isEditing, parseRoute, type Route } from './routes.ts'
import { describeTries } from './rules/daily-result.ts'
import type { ListAction, ListEvent } from './rules/list/list-rules.ts'
import { checkWins, recordWin } from './rules/progress.ts'
import { winOf } from './rules/rating.ts'
import type { RoundState } from './rules/round-state.ts'
import type { Action, RuleEvent } from './rules/step.ts'
import { hostStore, openSaves, roundsFormat, type SavedRounds, type Saves } from './save.ts'

interface Types {
  route: Route
  content: DraftContent
  state: State
  action: Action | ListAction
  event: RuleEvent | ListEvent
  result: Result
  save: SavedRounds
}

/** The host's round, when its content is a level. */
type LevelRound = HostedRound<
  Types & { content: { level: Level }; state: RoundState; action: Action; event: RuleEvent }
>

/** A word list in play. */
export interface ListPlay extends LoadedList, ListSession {
  route: MaterialRoute & { play: Play }
  word: ReadonlySignal<WordRound>
}

export interface Game {
  host: GameHost<Types>
  saves: Saves
  dictionary: LateDictionary
  /** The host's round, with its simulation. */
  round: ReadonlySignal<Round>
  /** Present while a word list is played. `round` is then its present word. */
  list: ReadonlySignal<ListPlay | undefined>
  /** Hears the rules' events and the simulation's facts. */
  onEvent(listener: (event: RoundEvent) => void): Dispose
  /** Goes to a neighbouring level, if there is one. */
  turn(direction: 1 | -1): void
  /** Goes from a replay to its level, or from a test to its draft. */
  leave(): void
}

export interface Round extends GuidedRound {
  readonly route: Route
  /** Present on a level that has a rack or a pen. */
  readonly tools?: Tools
  /** How many grid steps one step of a move takes, if more than one. */
  readonly stride?: number
}

function hostGame(shell: Shell, saves: Saves): Promise<GameHost<Types>> {
  const [loadContent, loadDraft] = [createLoadContent(shell, saves), createLoadDraft(saves)]
  const lastNumber = (): number => numberOf(saves.rounds.state.value.levelId)

  return createGameHost<Types>(shell, {
    levelCount: LEVEL_INDEX.length,
    firstDaily: FIRST_DAILY,
    parseRoute: (fragment) => parseRoute(fragment, shell.messages.notice),
    formatRoute,
    homeRoute: () => ({ kind: 'level', number: lastNumber() || 1 }),
    load: (route, lastKey) =>
      route.kind === 'editor' ? loadDraft(route) : loadContent(route, lastKey),
    keyOf: (_, { key }) => key,
    start: ({ rules }, _, finished) => rules.start(String(Math.random()), finished),
    resume: (saved, { rules }) => rules.resume(saved),
    rules: ({ rules }) => rules.step,
    resultOf: (state, { rules }) => rules.resultOf(state),
    isRepeatable: ({ kind }) => kind !== 'material' && kind !== 'daily',
    save: hostStore(saves),
    rounds: roundsFormat,
    savedIn: ({ kind }) => (kind === 'material' ? saves.lists : undefined),
    storeOf: (route, { rules }) =>
      route.kind === 'replay' || isEditing(route) ? memoryStore(rules.start('')) : undefined,
    describeResult: (result) => ('tries' in result ? describeTries(result) : ''),
    summarise: () =>
      lastNumber() > 0 ? [`Level ${lastNumber()}`, `#level=${lastNumber()}`] : undefined,
  })
}

export async function createGame(shell: Shell): Promise<Game> {
  const saves = openSaves(shell.openSave)
  const dictionary = createLateDictionary()
  const host = await hostGame(shell, saves)
  const events = createEmitter<RoundEvent>()
  /** By round, so that a ghost is still there after its replay has been watched. */
  const ghosts = new Map<string, Round['ghost']>()

  const list = computed((): ListPlay | undefined => {
    const { content, route, state, dispatch } = host.round.value
    if (!content.list || route.kind !== 'material') return undefined
    const session = { route, dispatch, state: state as ListSession['state'] }
    const word = content.list.followWords(session, content.list, events.emit)
    return { ...content.list, ...session, word }
  })

  const round = computed((): Round => {
    if (list.value) return { ...list.value.word.value, route: list.value.route }
    const hosted = host.round.value as LevelRound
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
    return {
      ...guide(
        untracked(() => simulate(hosted, options)),
        ghost,
      ),
      route,
      tools: content.tools,
    }
  })
  host.onEvent((event) =>
    list.peek() ? events.emit(event) : round.peek().follow(event as RuleEvent),
  )
  host.onEvent(() => {
    const { route, level, state } = round.peek()
    if (route.play === 'test') host.round.peek().content.editor?.noteTest(level, state.peek())
  })
  host.onReplace(() => round.peek().followOtherTab())

  round.subscribe(({ route, level: { id: levelId } }) => {
    // A first visit writes nothing.
    const lastId = saves.rounds.state.peek().levelId || LEVEL_INDEX[0]?.id
    if (route.kind === 'level' && levelId !== lastId)
      saves.rounds.update((data) => ({ ...data, levelId }))
  })

  host.onEnded(({ route, content: { level, editor } }) => {
    if (!level) return
    const { state } = round.peek()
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
    if (LEVEL_INDEX[number - 1]) void host.open({ kind: 'level', number })
  }

  function leave(): void {
    const { route } = round.peek()
    if (route.kind === 'replay') void host.open(route.of)
    if (route.kind === 'editor') void host.open({ ...route, play: 'first' })
  }

  return { host, saves, dictionary, round, list, onEvent: events.on, turn, leave }
}
