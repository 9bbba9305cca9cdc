import { parseMaterialRoute, type MaterialRoute } from '@lexicade/classroom/route'
import { openListSaves } from '@lexicade/classroom/saves'
import { createGameHost, type GameHost, type Round as HostRound } from '@lexicade/engine-core/host'
import type { RoundsFormat } from '@lexicade/engine-core/rounds'
import type { Outcome } from '@lexicade/engine-core/session'
import type { Store } from '@lexicade/engine-core/store'
import { countOf } from '@lexicade/engine-core/wording'
import type { Shell } from '@lexicade/ui-kit/context'
import { downloadJson } from '@lexicade/ui-kit/download-json'
import { loadLettering } from '@lexicade/ui-kit/lettering'
import type { Puzzle } from '@lexicade/word-data/puzzle'
import { signal, type ReadonlySignal, type Signal } from '@preact/signals'
import { FIRST_DAILY, LEVEL_COUNT } from './content/schedule.ts'
import type { ListContent, ListPage } from './hud/list/list-page.tsx'
import { formatRoute, homeRoute, keyOf, numberedFragment, parseRoute } from './routes.ts'
import { resumeRoute, titleOf, type Route } from './routes.ts'
import { isHardestFirst, withHardestFirst } from './rules/awards.ts'
import { withEndlessFinished } from './rules/endless.ts'
import type { ListState } from './rules/list/state.ts'
import type { ListEvent } from './rules/list/step.ts'
import type { Mark } from './rules/marks.ts'
import { scoreOf, withLevelScore, type Progress, type Score } from './rules/progress.ts'
import { createPuzzleLibrary } from './rules/puzzle-library.ts'
import { isOver, type RoundState } from './rules/round-state.ts'
import { startRound, step, type Action, type Options, type RoundEvent } from './rules/step.ts'
import { draftsFormat, optionsFormat, progressFormat, roundsFormat } from './save.ts'
import { letteringIn } from './view/characters.ts'

interface PuzzleTypes {
  route: Route
  content: Puzzle
  state: RoundState
  action: Action
  event: RoundEvent
  result: Score
  save: Progress
}

interface ListTypes extends Pick<PuzzleTypes, 'action' | 'result' | 'save'> {
  route: MaterialRoute
  content: ListContent
  state: ListState
  event: ListEvent
}

type Types = { [Name in keyof PuzzleTypes]: PuzzleTypes[Name] | ListTypes[Name] }

export type Round = HostRound<PuzzleTypes>
export type ListRound = HostRound<ListTypes>

export const isListRound = (round: Round | ListRound): round is ListRound =>
  round.route.kind === 'material'
const isList = (content: Types['content']): content is ListContent => 'assignment' in content

/** How one kind of round is played. The host only ever gives it a state of that kind. */
export interface Rules<State> {
  start(key: string, finished?: State): State
  resume(saved: State): State | undefined
  step(state: State, action: Action): Outcome<State, ListEvent>
  resultOf(state: State): Score | undefined
}

export interface Game {
  host: GameHost<Types>
  /** The host's round, as one kind or the other. */
  round: ReadonlySignal<Round | ListRound>
  progress: Store<Progress>
  options: Store<Options>
  /** The mark that a tap puts on a tile. While there is none, a tap selects. */
  pen: Signal<Mark | undefined>
}

function record(progress: Progress, route: Types['route'], state: Types['state']): Progress {
  if ('tally' in state || !isOver(state)) return progress
  if (route.kind === 'endless') return withEndlessFinished(progress, route.series, route.number)
  if (route.kind !== 'level' && route.kind !== 'daily') return progress
  const name = route.kind === 'level' ? String(route.number) : route.date
  const awarded = isHardestFirst(state) ? withHardestFirst(progress, [name]) : progress
  return route.kind === 'level' ? withLevelScore(awarded, route.number, scoreOf(state)) : awarded
}

export async function createGame(shell: Shell): Promise<Game> {
  const progress = shell.openSave(progressFormat)
  const options = shell.openSave(optionsFormat)
  // Opened only so that the maker's drafts travel with the rest of the progress.
  shell.openSave(draftsFormat)
  const listSaves = openListSaves(shell.openSave)
  const listRounds = listSaves.rounds as RoundsFormat<object, Types['state']>
  const library = createPuzzleLibrary((path) => downloadJson(shell.urlOf(path)))

  function findPuzzle(route: Route): Puzzle | Promise<Puzzle> {
    if (route.kind === 'shared') return route.puzzle
    if (route.kind === 'endless') return library.endless(route.number, route.series)
    return route.kind === 'daily' ? library.daily(route.date) : library.level(route.number)
  }

  // All that plays a word list downloads with the first one.
  let listPage: ListPage | undefined
  async function loadList(route: MaterialRoute, lastKey?: string): Promise<ListContent> {
    const { createListPage } = await import('./hud/list/list-page.tsx')
    listPage ??= createListPage(shell, listSaves)
    return listPage.load(route, lastKey)
  }

  const puzzleRules: Rules<RoundState> = {
    start: (key, finished) => startRound(finished?.cells.join() ?? key),
    resume: (saved) => saved,
    step: (state, action) => step(state, action, options.state.peek()),
    resultOf: (state) => (isOver(state) ? scoreOf(state) : undefined),
  }
  const rulesOf = (content: Types['content']): Rules<Types['state']> =>
    isList(content) ? content.rules : puzzleRules

  const host = await createGameHost<Types>(shell, {
    levelCount: LEVEL_COUNT,
    firstDaily: FIRST_DAILY,
    parseRoute: (fragment) => parseMaterialRoute(fragment) ?? parseRoute(fragment),
    formatRoute: (route) => (route.kind === 'material' ? route.fragment : formatRoute(route)),
    keyOf: (route, content) => (isList(content) ? content.assignment.key : keyOf(route as Route)),
    homeRoute: (dailies) => homeRoute(progress.state.peek(), dailies),
    async load(route, lastKey) {
      if (route.kind === 'material') return loadList(route, lastKey)
      const puzzle = await findPuzzle(route)
      await loadLettering(letteringIn(puzzle))
      return puzzle
    },
    start: (content, key, finished) => rulesOf(content).start(key, finished),
    resume: (saved, content) => rulesOf(content).resume(saved),
    rules: (content) => rulesOf(content).step,
    resultOf: (state, content) => rulesOf(content).resultOf(state),
    save: progress,
    rounds: roundsFormat as RoundsFormat<Progress, Types['state']>,
    savedIn: (route) =>
      route.kind === 'material' ? { ...listSaves, rounds: listRounds } : undefined,
    record,
    hasResult: (route) => route.kind === 'level' && route.number in progress.state.peek().levels,
    summarise() {
      const route = resumeRoute(progress.state.value)
      return route && [titleOf(route), numberedFragment(route)]
    },
    describeResult: ([outcome, mistakes]) =>
      outcome === 'won' ? `Solved, ${countOf(mistakes, 'mistake')}` : 'Not solved',
  })
  progress.update((data) => (data.hasVisited ? data : { ...data, hasVisited: true }))
  const pen = signal<Mark | undefined>(undefined)
  host.round.subscribe(() => (pen.value = undefined))
  return { host, round: host.round as Game['round'], progress, options, pen }
}
