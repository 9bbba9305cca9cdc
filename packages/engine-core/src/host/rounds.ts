export type SavedRound<State> = readonly [key: string, state: State]

/** Where a game's save keeps its rounds, and how much room they may take. */
export interface RoundsFormat<Data, State> {
  /** The most recently played comes first. */
  read(data: Data): readonly SavedRound<State>[]
  write(data: Data, rounds: readonly SavedRound<State>[]): Data
  /** How far a round has come: 0 until it is touched. Of two copies, a merge keeps the further. */
  reach(state: State): number
  isOver(state: State): boolean
  /** How many finished or untouched rounds to keep. */
  maxIdle: number
}

/** The most JSON that a game's rounds may take together, as every move writes them all again. */
export const MAX_ROUNDS_CHARACTERS = 64_000

export function findRound<Data, State>(
  format: RoundsFormat<Data, State>,
  data: Data,
  key: string,
): State | undefined {
  return format.read(data).find(([other]) => other === key)?.[1]
}

export function isUnderWay<State>(
  format: Pick<RoundsFormat<unknown, State>, 'reach' | 'isOver'>,
  state: State | undefined,
): boolean {
  return state !== undefined && format.reach(state) > 0 && !format.isOver(state)
}

/** The word that a key begins with, such as `classic` or `daily`. */
const modeOf = (key: string): string | undefined => /^[a-z]*/.exec(key)?.[0]

/**
 * Stores a round as the latest, and evicts the least recently played that do not fit. The room goes
 * first to the newest daily, whose result is shared all day, and to each mode's latest round under
 * way; then to the other rounds under way.
 */
export function saveRound<Data, State>(
  format: RoundsFormat<Data, State>,
  data: Data,
  round: SavedRound<State>,
): Data {
  const others = format.read(data).filter(([key]) => key !== round[0])
  const dailyKeys = [round, ...others]
    .map(([key]) => key)
    .filter((key) => /^daily=[\d-]+$/.test(key))
  const newestDaily = dailyKeys.sort().at(-1)
  const active = others.filter(([key, state]) => key === newestDaily || isUnderWay(format, state))
  const foremost = active.filter(
    ([key]) =>
      key === newestDaily || key === active.find(([other]) => modeOf(other) === modeOf(key))?.[0],
  )
  const idle = others.filter((other) => !active.includes(other)).slice(0, format.maxIdle)
  let characters = JSON.stringify(round).length
  const kept = [...new Set([...foremost, ...active, ...idle])].filter(
    (other) => (characters += JSON.stringify(other).length) <= MAX_ROUNDS_CHARACTERS,
  )
  return format.write(data, [round, ...others.filter((other) => kept.includes(other))])
}

/** Adds their rounds to `mine`. Untouched rounds are put last, so an imported one opens first. */
export function mergeRounds<Data, State>(
  format: RoundsFormat<Data, State>,
  mine: Data,
  theirs: Data,
): Data {
  const { reach, isOver } = format
  const rank = (state: State): number => reach(state) + Number(isOver(state)) / 2
  const both = [...format.read(mine), ...format.read(theirs)]
  const rounds = [...joinBest(both, rank)]
  rounds.sort(([, a], [, b]) => Math.sign(rank(b)) - Math.sign(rank(a)))
  return format.write(mine, rounds)
}

function joinBest<T>(
  entries: readonly SavedRound<T>[],
  rank: (value: T) => number,
): Map<string, T> {
  const best = new Map<string, T>()
  for (const [key, value] of entries) {
    const held = best.get(key)
    if (held === undefined || rank(value) > rank(held)) best.set(key, value)
  }
  return best
}

/** Every key of both records, with whichever value ranks higher. Mine wins a tie. */
export function mergeBest<T>(
  mine: Readonly<Record<string, T>>,
  theirs: Readonly<Record<string, T>>,
  rank: (value: T) => number,
): Record<string, T> {
  return Object.fromEntries(joinBest([...Object.entries(mine), ...Object.entries(theirs)], rank))
}
