import built from 'virtual:games'
import { GAME_IDS, type GameId } from './links.ts'

export interface Game {
  id: GameId
  title: string
  /** What the pupil does, in words that a pupil can read too. */
  task: string
  picture: string
  /** Absolute, or relative to the top of this site. */
  link: string
}

const TASKS: Record<GameId, string> = {
  wordwalk: 'Learn step by step, in a 3D classroom.',
  categories: 'Put the cards that go together in groups.',
  bookworm: 'Read a clue, and trace its word in the tiles.',
  'fall-words': 'Spell each word, then drop it on the stars.',
}

export const GAMES: readonly Game[] = GAME_IDS.flatMap((id) =>
  built.filter((game) => game.id === id).map((game) => ({ ...game, id, task: TASKS[id] })),
)
