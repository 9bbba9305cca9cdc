import { GROUPS, HINT_STEPS, revealedGroups, tilesOf, type Game, type Tile } from './game.ts'

/** What the player has been told about one group. */
export interface Hint {
  group: number
  /** Two of its tiles, from the second hint on. */
  pair: Tile[]
  showsTitle: boolean
}

function hiddenGroups(game: Game): number[] {
  const revealed = revealedGroups(game)
  return GROUPS.filter((group) => !revealed.includes(group))
}

/** The easiest hidden group that has a hint left. */
export function nextHintedGroup(game: Game): number | undefined {
  return hiddenGroups(game).find((group) => (game.hints[group] ?? 0) < HINT_STEPS.length)
}

/** The hints that are still of use, the latest last. */
export function openHints(game: Game): Hint[] {
  return hiddenGroups(game).flatMap((group) => {
    const steps = HINT_STEPS.slice(0, game.hints[group])
    if (steps.length === 0) return []
    const pair = steps.includes('pair') ? tilesOf(group).slice(0, 2) : []
    return [{ group, pair, showsTitle: steps.includes('title') }]
  })
}
