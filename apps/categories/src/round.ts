import { createSession, type Session } from '@lexicade/engine-core/session'
import { focusStore, type Store } from '@lexicade/engine-core/store'
import type { Puzzle } from './content/puzzle.ts'
import type { Game } from './rules/game.ts'
import type { Place } from './rules/place.ts'
import { gameAt, withGame, type Progress } from './rules/progress.ts'
import { step, type Action, type GameEvent, type Options } from './rules/step.ts'

/** The puzzle on the table, and the game being played on it. */
export interface Round extends Session<Game, Action, GameEvent> {
  readonly place: Place
  readonly puzzle: Puzzle
}

export interface Saves {
  progress: Store<Progress>
  options: Store<Options>
}

export function createRound(place: Place, puzzle: Puzzle, { progress, options }: Saves): Round {
  const store = focusStore(
    progress,
    (whole) => gameAt(whole, place),
    (whole, game) => withGame(whole, place, game),
  )
  const session = createSession<Game, Action, GameEvent>(
    (game, action) => step(game, action, options.state.peek()),
    store,
  )
  return { ...session, place, puzzle }
}
