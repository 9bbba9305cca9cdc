export const TIERS = ['high', 'medium', 'low'] as const
export type Tier = (typeof TIERS)[number]
export type QualityChoice = Tier | 'auto'

export interface TierSettings {
  pixelRatio: number
  antialias: boolean
  shadows: boolean
}

/** Dense pixels hide jagged edges, so a tier drops antialiasing from `smoothFrom` upward. */
const TIER_LIMITS = {
  high: { pixelRatio: 3, smoothFrom: 2.5, shadows: true },
  medium: { pixelRatio: 2, smoothFrom: 1.5, shadows: true },
  low: { pixelRatio: 1.5, smoothFrom: 0, shadows: false },
}

export function tierSettings(tier: Tier, devicePixelRatio: number): TierSettings {
  const limits = TIER_LIMITS[tier]
  const pixelRatio = Math.min(devicePixelRatio, limits.pixelRatio)
  return { pixelRatio, antialias: pixelRatio < limits.smoothFrom, shadows: limits.shadows }
}

/** The tier that `?quality=` pins, if any. */
export function pinnedTier(search: string): Tier | undefined {
  const asked = new URLSearchParams(search).get('quality')
  return TIERS.find((tier) => tier === asked)
}
