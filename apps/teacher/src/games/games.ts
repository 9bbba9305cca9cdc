import built from 'virtual:games'
import { siteUrl } from '../navigation/sites.ts'
import { GAME_IDS, type GameId } from './links.ts'

export interface Game {
  id: GameId
  title: string
  /** What the pupil does, in words that a pupil can read too. */
  task: string
  picture: string
  url: string
}

const TASKS: Record<GameId, string> = {
  wordwalk: 'Learn step by step, in a 3D classroom.',
  categories: 'Put the cards that go together in groups.',
  bookworm: 'Read a clue, and trace its word in the tiles.',
  'fall-words': 'Spell each word, then drop it on the stars.',
}

/** The games that have an address from this page, WordWalk first. `up` leads to the top of this site. */
export function listGames(up?: string): Game[] {
  return GAME_IDS.flatMap((id) => {
    const [game, url] = [built.find((each) => each.id === id), siteUrl(id, up)]
    return game && url ? { ...game, id, url, task: TASKS[id] } : []
  })
}

export const gameTitleOf = (id: string): string | undefined =>
  built.find((each) => each.id === id)?.title
