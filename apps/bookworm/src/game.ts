import type { MaterialRoute } from '@lexicade/classroom/route'
import { openListSaves, type ListSaves } from '@lexicade/classroom/saves'
import { createGameHost, type GameHost } from '@lexicade/engine-core/host'
import type { RoundsFormat } from '@lexicade/engine-core/rounds'
import type { Step } from '@lexicade/engine-core/session'
import type { Store } from '@lexicade/engine-core/store'
import type { Shell } from '@lexicade/ui-kit/context'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import type { ReadonlySignal } from '@preact/signals'
import { PAGE_COUNT } from './content/adventure/size.ts'
import type { LoadedPage } from './hud/adventure/load-page.ts'
import type { LoadedList, LoadList } from './hud/list/list-page.tsx'
import { keepPlace } from './play/adventure/keep-place.ts'
import { adventureFormat, pageRounds, type Adventure } from './play/adventure/save.ts'
import { targetsFormat, type TargetsByDate } from './play/daily/save.ts'
import { dealRound } from './play/deal-round.ts'
import { openLibrary, type OpenLibrary } from './play/library/open-library.ts'
import { lookUpDeferred } from './play/look-up.ts'
import { createSpeller, type Speller } from './play/speller.ts'
import { deferUntilSure, hedge, loadWords, type WordsOf } from './play/words.ts'
import { formatRoute, parseRoute, routeOf, type Route } from './routes.ts'
import { withRecords, type Progress } from './rules/progress.ts'
import {
  EDITION,
  isOwnGame,
  isUnderWay,
  kindOf,
  type Action,
  type RoundEvent,
  type RoundState,
} from './rules/round-state.ts'
import { createRules } from './rules/rules.ts'
import { FIRST_DAILY } from './rules/start.ts'
import { judge } from './rules/verdict.ts'
import { formatScore, titleOf } from './rules/wording.ts'
import { progressFormat, roundsFormat } from './save.ts'

/** One of the game's own rounds before its first move, a teacher's word list, or an adventure's page. */
type Content =
  | { round: RoundState; list?: undefined; page?: undefined }
  | { round?: undefined; list: LoadedList; page?: undefined }
  | { round?: undefined; list?: undefined; page: LoadedPage }

interface Types {
  route: Route
  content: Content
  state: RoundState
  action: Action
  event: RoundEvent
  /** The score. */
  result: number
  save: Progress
}

export interface Game {
  host: GameHost<Types>
  progress: Store<Progress>
  library: OpenLibrary
  /** That of new games. Its rare words arrive after the page is ready. */
  dictionary: Dictionary
  wordsOf: WordsOf
  /** A word or hint is waiting for them. */
  isLookingUp: ReadonlySignal<boolean>
  speller: Speller
  adventure: Store<Adventure>
  /** Of each daily with medals that has been opened. */
  targets: Store<TargetsByDate>
}

export async function createGame(shell: Shell): Promise<Game> {
  const wordsOf = await loadWords()
  const { dictionary } = wordsOf({ edition: EDITION })
  const progress = shell.openSave(progressFormat)
  const targets = shell.openSave(targetsFormat)
  const adventure = shell.openSave(adventureFormat)
  const pageSaves = { save: adventure, rounds: pageRounds as RoundsFormat<object, RoundState> }
  // The save checks only a round's tally, and `resume` the rest.
  const listSaves = openListSaves(shell.openSave) as ListSaves & {
    rounds: RoundsFormat<object, RoundState>
  }
  let listPage: LoadList | undefined
  const latest = (): RoundState | undefined => progress.state.value.games[0]

  async function loadList(route: MaterialRoute, lastKey: string | undefined): Promise<Content> {
    const { createListPage } = await import('./hud/list/list-page.tsx')
    listPage ??= createListPage(wordsOf, listSaves)
    return { list: await listPage(route, lastKey) }
  }

  async function loadPage(number: number): Promise<Content> {
    const module = await import('./hud/adventure/load-page.ts')
    return { page: await module.loadPage(wordsOf, number) }
  }

  const step: Step<RoundState, Action, RoundEvent> = (state, action) =>
    createRules(wordsOf(state.start).dictionary)(state, action)

  const host = await createGameHost<Types>(shell, {
    levelCount: PAGE_COUNT,
    firstDaily: FIRST_DAILY,
    parseRoute: (fragment, dailies) => parseRoute(fragment, dailies, wordsOf),
    formatRoute,
    homeRoute(dailies) {
      const { resumeAt, isSetAside } = adventure.state.peek()
      if (resumeAt && !isSetAside) return { kind: 'level', number: resumeAt }
      const round = latest()
      return round ? routeOf(round, dailies) : { kind: 'classic' }
    },
    async load(route, lastKey) {
      if (route.kind === 'level') return loadPage(route.number)
      if (route.kind === 'material') return loadList(route, lastKey)
      return { round: await dealRound(wordsOf, progress.state.peek().games, route, lastKey) }
    },
    keyOf: (_, { round, list }) => list?.assignment.key ?? round?.id,
    start: ({ round, list, page }, key, finished) =>
      round ?? (list ? list.start(key, finished) : page.start(finished)),
    resume: (saved, { list, page }) => ((list ?? page)?.fits(saved) === false ? undefined : saved),
    rules: ({ list, page }) => deferUntilSure(wordsOf, (list ?? page)?.step ?? step),
    resultOf: ({ ending, score }) => ending && score,
    isRepeatable: ({ kind }) => kind === 'level',
    save: progress,
    rounds: roundsFormat,
    savedIn({ kind }) {
      if (kind === 'level') return pageSaves
      return kind === 'material' ? listSaves : undefined
    },
    // A challenge can be a board that the player has seen before, so it sets no record.
    record: (data, { kind }, state) => (kind === 'challenge' ? data : withRecords(data, state)),
    describeResult: (score) => `${formatScore(score)} points`,
    summarise() {
      const { resumeAt } = adventure.state.value
      if (resumeAt) return [`Adventure: page ${resumeAt}`, `#level=${resumeAt}`]
      // A daily has its own place on the portal, and must not hide the game that it interrupted.
      const round = progress.state.value.games.find(isOwnGame)
      if (!round || !isUnderWay(round)) return undefined
      return [`${titleOf(round)}: ${formatScore(round.score)}`, `#${kindOf(round)}`]
    },
  })

  // Saved as it opens, so that a reload cannot deal another board, and the next visit resumes it.
  host.round.subscribe(({ route, store }) => {
    if (route.kind === 'material' || route.kind === 'level') return
    const rival = route.kind === 'daily' ? route.rival : undefined
    if (rival) store.update((state) => (state.ending ? state : { ...state, rival }))
    else if (store.state.peek() !== latest()) store.update((state) => ({ ...state }))
  })

  keepPlace(host.state, adventure)

  // The board dealt on a first visit gives way to a round that is imported before any move.
  const first = host.round.peek()
  progress.onReplace(() => {
    const imported = latest()
    const isUnasked = first.route.kind === 'classic' && first.state.peek().moves === 0
    if (isUnasked && first === host.round.peek() && imported?.moves) {
      void host.redirect(routeOf(imported, host.dailies))
    }
  })

  const speller = createSpeller(
    host,
    (state, selection) => {
      const words = wordsOf(state.start)
      const { list, page } = host.round.value.content
      return hedge(
        words,
        (list ?? page)?.judge(state, selection) ?? judge(words.dictionary, state, selection),
      )
    },
    (state, selection) => host.round.peek().content.page?.retrace(state, selection) ?? selection,
  )
  const isLookingUp = lookUpDeferred(host, speller, wordsOf, shell.tryOrExplain)
  // A failure here goes unmentioned: the first word that needs the rest tries again.
  const prefetch = (): Promise<void> =>
    wordsOf(host.state.peek().start)
      .complete()
      .catch(() => {})
  void shell.ready.then(() => host.round.subscribe(prefetch))
  const library = openLibrary(shell, host)
  return { host, progress, library, dictionary, wordsOf, isLookingUp, speller, adventure, targets }
}
