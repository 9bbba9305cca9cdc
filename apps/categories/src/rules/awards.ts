import { GROUP_COUNT } from '@lexicade/word-data/puzzle'
import type { Progress } from './progress.ts'
import { foundGroups, type RoundState } from './round-state.ts'

/** A win whose first group was the trickiest. */
export function isHardestFirst(state: RoundState): boolean {
  const found = foundGroups(state)
  return found.length === GROUP_COUNT && found[0] === GROUP_COUNT - 1
}

export function withHardestFirst(progress: Progress, puzzles: readonly string[]): Progress {
  return { ...progress, hardestFirst: [...new Set([...(progress.hardestFirst ?? []), ...puzzles])] }
}
