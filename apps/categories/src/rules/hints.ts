import {
  GROUPS,
  HINT_STEPS,
  revealedGroups,
  tilesOf,
  type RoundState,
  type Tile,
} from './round-state.ts'

/** What the player has been told about one group. */
export interface Hint {
  group: number
  /** Two of its tiles, from the second hint on. */
  pair: Tile[]
  showsTitle: boolean
}

function hiddenGroups(state: RoundState): number[] {
  const revealed = revealedGroups(state)
  return GROUPS.filter((group) => !revealed.includes(group))
}

/** The easiest hidden group that has a hint left. */
export function nextHintedGroup(state: RoundState): number | undefined {
  return hiddenGroups(state).find((group) => (state.hints[group] ?? 0) < HINT_STEPS.length)
}

/** The hints that are still of use, the latest last. */
export function openHints(state: RoundState): Hint[] {
  return hiddenGroups(state).flatMap((group) => {
    const steps = HINT_STEPS.slice(0, state.hints[group])
    if (steps.length === 0) return []
    const pair = steps.includes('pair') ? tilesOf(group).slice(0, 2) : []
    return [{ group, pair, showsTitle: steps.includes('title') }]
  })
}
