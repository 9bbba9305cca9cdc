import type { SolvedLevel } from '../src/content/level.ts'
import { CHAPTERS, LEVELS } from '../src/content/levels.ts'

export const CAMPAIGN = CHAPTERS.flatMap(({ id, levels }) => (id === 'extras' ? [] : levels))

export function fail(message: string): never {
  console.error(message)
  process.exit(2)
}

export function levelNamed(name: string | undefined): SolvedLevel {
  const level = LEVELS.find(({ id }) => id === name) ?? LEVELS[Number(name) - 1]
  return level ?? fail(`“${name ?? ''}” is not the id or the number of a level.`)
}

/** Each name is a chapter's id, or a level's id or number. None means the whole campaign. */
export function chooseLevels(names: readonly string[]): readonly SolvedLevel[] {
  if (names.length === 0) return CAMPAIGN
  return names.flatMap((name) => CHAPTERS.find(({ id }) => id === name)?.levels ?? levelNamed(name))
}
