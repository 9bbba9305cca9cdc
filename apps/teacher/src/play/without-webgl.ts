import type { GameId } from '../games/links.ts'

const PLAYS_FLAT: readonly string[] = ['wordwalk', 'categories'] satisfies GameId[]
const STAND_IN: GameId = 'categories'

export function hasWebGl(): boolean {
  const context = document.createElement('canvas').getContext('webgl2')
  context?.getExtension('WEBGL_lose_context')?.loseContext()
  return context !== null
}

export const playsFlat = (game: string): boolean => PLAYS_FLAT.includes(game)

/** A link none of whose games can be played without WebGL 2 gets one that can. */
export function withFlatGame(games: readonly string[]): readonly string[] {
  return games.length === 0 || games.some(playsFlat) ? games : [...games, STAND_IN]
}
