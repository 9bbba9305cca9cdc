import { createGameHost, type GameHost, type Round as HostRound } from '@lexicade/engine-core/host'
import type { Store } from '@lexicade/engine-core/store'
import type { Shell } from '@lexicade/ui-kit/context'
import { downloadJson } from '@lexicade/ui-kit/download-json'
import type { Puzzle } from '@lexicade/word-data/puzzle'
import { FIRST_DAILY, LEVEL_COUNT } from './content/schedule.ts'
import { formatRoute, homeRoute, keyOf, parseRoute, type Route } from './routes.ts'
import { scoreOf, withLevelScore, type Progress, type Score } from './rules/progress.ts'
import { createPuzzleLibrary } from './rules/puzzle-library.ts'
import { isOver, type RoundState } from './rules/round-state.ts'
import { startRound, step, type Action, type Options, type RoundEvent } from './rules/step.ts'
import { draftsFormat, optionsFormat, progressFormat, roundsFormat } from './save.ts'
import { createTypeface, type Typeface } from './view/typeface.ts'

interface Types {
  route: Route
  content: Puzzle
  state: RoundState
  action: Action
  event: RoundEvent
  result: Score
  save: Progress
}

export type Round = HostRound<Types>

export interface Game {
  host: GameHost<Types>
  progress: Store<Progress>
  options: Store<Options>
  typeface: Typeface
}

function record(progress: Progress, route: Route, state: RoundState): Progress {
  if (!isOver(state)) return progress
  if (route.kind === 'level') return withLevelScore(progress, route.number, scoreOf(state))
  if (route.kind !== 'endless') return progress
  return { ...progress, endless: Math.max(progress.endless, route.number) }
}

export async function createGame(shell: Shell): Promise<Game> {
  const progress = shell.openSave(progressFormat)
  const options = shell.openSave(optionsFormat)
  // Opened only so that the maker's drafts travel with the rest of the progress.
  shell.openSave(draftsFormat)
  const typeface = createTypeface()
  const library = createPuzzleLibrary((path) => downloadJson(shell.urlOf(path)))

  function findPuzzle(route: Route): Puzzle | Promise<Puzzle> {
    if (route.kind === 'shared') return route.puzzle
    return route.kind === 'daily' ? library.daily(route.date) : library[route.kind](route.number)
  }

  const host = await createGameHost<Types>(shell, {
    levelCount: LEVEL_COUNT,
    firstDaily: FIRST_DAILY,
    parseRoute,
    formatRoute,
    keyOf,
    homeRoute: (dailies) => homeRoute(progress.state.peek(), dailies),
    async load(route) {
      const puzzle = await findPuzzle(route)
      await typeface.prepare(
        puzzle.groups.flatMap(({ title, words }) => [title, ...words]).join(' '),
      )
      return puzzle
    },
    start: (_, key, finished) => startRound(finished?.cells.join() ?? key),
    rules: () => (state, action) => step(state, action, options.state.peek()),
    resultOf: (state) => (isOver(state) ? scoreOf(state) : undefined),
    save: progress,
    rounds: roundsFormat,
    record,
    hasResult: (route) => route.kind === 'level' && route.number in progress.state.peek().levels,
    summarise() {
      const played = Object.keys(progress.state.value.levels).length
      return played > 0 ? `${played} of ${LEVEL_COUNT} levels` : undefined
    },
  })
  progress.update((data) => (data.hasVisited ? data : { ...data, hasVisited: true }))
  return { host, progress, options, typeface }
}
