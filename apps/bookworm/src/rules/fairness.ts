import { GOLD_LENGTH } from './scoring.ts'
import type { Find } from './search.ts'

const MIN_COMMON_WORDS = 10
/** A fire starts only where several words pass, so that one is likely to outlive its fall. */
const MIN_WAYS_OUT = 3
/** More flaws than a fair board can have. */
const UNFAIRNESS = 100

export const waysThrough = (finds: readonly Find[], cell: number): number =>
  finds.filter(({ path }) => path.includes(cell)).length

export const isFairForFire = (commonWords: readonly Find[], cell: number): boolean =>
  waysThrough(commonWords, cell) >= MIN_WAYS_OUT

/** A fair board has several common words, and one that earns gold. */
function isFair(commonWords: readonly Find[]): boolean {
  const words = [...new Set(commonWords.map(({ word }) => word))]
  return words.length >= MIN_COMMON_WORDS && words.some((word) => word.length >= GOLD_LENGTH)
}

export interface Draw {
  commonWords: readonly Find[]
  /** Lesser faults, such as a fire that no word reaches. */
  flaws: number
}

interface DrawLimits {
  /** Draws spent on making a fair board kinder. */
  patience: number
  /** Draws spent on finding a fair board at all. */
  maxDraws: number
}

/** Draws until a board is fair and flawless, or else settles for the best within the limits. */
export function bestDraw<T extends Draw>(draw: () => T, { patience, maxDraws }: DrawLimits): T {
  function judged(): { drawn: T; cost: number } {
    const drawn = draw()
    return { drawn, cost: drawn.flaws + (isFair(drawn.commonWords) ? 0 : UNFAIRNESS) }
  }
  let best = judged()
  for (let draws = 1; best.cost > 0; draws++) {
    if (draws >= (best.cost >= UNFAIRNESS ? maxDraws : patience)) break
    const next = judged()
    if (next.cost < best.cost) best = next
  }
  return best.drawn
}
