import { formatRunOptions, type RunOptions } from '@lexicade/word-data/run-options'

/** The games that play a word list, in the order of learning: from meeting a word to spelling it. */
export const GAME_IDS = ['wordwalk', 'categories', 'bookworm', 'fall-words'] as const

export type GameId = (typeof GAME_IDS)[number]

/** The end of a link to one game, which holds only the options that the game reads. */
export function optionsFor(game: GameId, { mode, activities, hasFire, games }: RunOptions): string {
  if (game === 'wordwalk') return formatRunOptions({ mode, activities, games })
  return formatRunOptions({ games, hasFire: game === 'bookworm' && hasFire })
}
