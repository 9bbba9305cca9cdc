import { PLAY_SUFFIX, splitPlay } from '@lexicade/engine-core/route'
import { splitRunOptions } from '@lexicade/word-data/run-options'
import { optionsFor, type GameId } from '../games/links.ts'

/** From this page's fragment, the one that opens a game for the pupil. */
export function gameFragment(fragment: string, game: GameId, name: string): string {
  const [link, play] = splitPlay(fragment)
  const [material, options] = splitRunOptions(link)
  const pupil = name && `&${new URLSearchParams({ name })}`
  return material + optionsFor(game, options) + pupil + PLAY_SUFFIX[play]
}
