import type { IsoDate } from '@lexicade/engine-core/calendar'
import { focusStore, type Store } from '@lexicade/engine-core/store'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import { batch, signal, type ReadonlySignal } from '@preact/signals'
import type { Challenge } from './challenge.ts'
import type { Game, Mode } from './rules/game.ts'
import { kindOf, remember, type Progress } from './rules/progress.ts'
import { beginDaily, beginGame, dealStart } from './rules/start.ts'

/** The modes that can be started afresh at any time. */
export type OpenMode = Exclude<Mode, 'daily'>

/** Every saved game, and which one this tab has open. Opening one never closes another. */
export interface Shelf {
  readonly progress: ReadonlySignal<Progress>
  readonly current: Store<Game>
  open(game: Game): void
  /** The mode's latest unfinished game, or a new one. */
  resume(mode: OpenMode): void
  startNew(mode: OpenMode): void
  openDaily(date: IsoDate): void
  openChallenge(challenge: Challenge): void
}

export function createShelf(
  save: Store<Progress>,
  dictionary: Dictionary,
  newSeed: () => string,
): Shelf {
  const deal = (mode: OpenMode): Game =>
    beginGame(dictionary, dealStart(dictionary, mode, newSeed()))
  const savedCopy = ({ games }: Progress, game: Game): Game =>
    games.find(({ id }) => id === game.id) ?? game

  // This tab's own copy stands in if another tab pushes the game off the shelf.
  const opened = signal(save.state.peek().games[0] ?? deal('classic'))
  const current = focusStore(save, (progress) => savedCopy(progress, opened.value), remember)
  current.state.subscribe((game) => (opened.value = game))

  function open(game: Game): void {
    batch(() => {
      save.update((progress) => remember(progress, savedCopy(progress, game)))
      opened.value = game
    })
  }

  function resume(mode: OpenMode): void {
    const { games } = save.state.peek()
    open(games.find((game) => kindOf(game) === mode && !game.ending) ?? deal(mode))
  }

  function openChallenge({ start, score }: Challenge): void {
    const game = beginGame(dictionary, start)
    open({ ...game, id: `${game.id}-against-${score}`, rival: score })
  }

  if (save.state.peek().games.length === 0) open(opened.peek())

  // The board dealt on a first visit gives way to a game that is imported before any move.
  const firstId = opened.peek().id
  save.onReplace(() => {
    const game = current.state.peek()
    const isUnasked = game.id === firstId && kindOf(game) === 'classic' && game.moves === 0
    if (isUnasked) opened.value = save.state.peek().games[0] ?? game
  })

  return {
    progress: save.state,
    current,
    open,
    resume,
    openChallenge,
    startNew: (mode) => open(deal(mode)),
    openDaily: (date) => open(beginDaily(dictionary, date)),
  }
}
