export const MEDALS = ['Bronze', 'Silver', 'Gold'] as const
export type Medal = (typeof MEDALS)[number]

/** The score that earns each medal. */
export type Targets = readonly [bronze: number, silver: number, gold: number]

export const medalFor = (score: number, targets: Targets): Medal | undefined =>
  MEDALS[targets.filter((target) => score >= target).length - 1]

/** The medal that the last word, worth `points`, has just earned. */
export function medalWon(score: number, points: number, targets?: Targets): Medal | undefined {
  const medal = targets && medalFor(score, targets)
  return targets && medal !== medalFor(score - points, targets) ? medal : undefined
}

/** Such as 2.5K. */
export const shortScore = (score: number): string =>
  score.toLocaleString('en', { notation: 'compact', maximumSignificantDigits: 3 })
