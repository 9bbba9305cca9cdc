import { dayNumber, type IsoDate } from '@lexicade/engine-core/calendar'
import { FIRE_HEAT } from '../levels.ts'

/** From Monday to Sunday. */
export const TWIST_IDS = ['gold', 'douse', 'hunt', 'fuse', 'wildfire', 'buried', 'fresh'] as const
export type TwistId = (typeof TWIST_IDS)[number]

/** How a weekday's daily differs from Classic. */
export interface Twist {
  name: string
  /** All that a player needs to know of it. */
  line: string
  /** Of each word, whatever its length and the level. */
  heat: number
  /** What a three-letter word adds to that. */
  shortHeat?: number
  /** Words of this many letters earn gold, as longer ones always do. */
  goldLength?: number
  /** Multiplies a word that has a burning tile. */
  fireMultiplier?: number
  /** Multiplies the bonus, and a bonus word that is won has a successor at once. */
  bonusMultiplier?: number
  /** Gems lie on the bottom row from the start. */
  hasTreasure?: boolean
  /** Every word changes all the letters, as a scramble does. */
  redraws?: boolean
}

const heat = FIRE_HEAT / 2

const TWISTS: Readonly<Record<TwistId, Twist>> = {
  gold: { name: 'Gold Rush', line: 'Four letters earn gold.', heat, goldLength: 4 },
  douse: { name: 'Firefighter', line: 'Words with fire score triple.', heat, fireMultiplier: 3 },
  hunt: {
    name: 'Word Hunt',
    line: 'Bonuses are tripled, and never stop.',
    heat,
    bonusMultiplier: 3,
  },
  fuse: {
    name: 'Short Fuse',
    line: 'Three-letter words start a fire.',
    heat: FIRE_HEAT / 3,
    shortHeat: FIRE_HEAT,
  },
  wildfire: { name: 'Wildfire', line: 'Every move starts a fire.', heat: FIRE_HEAT },
  buried: {
    name: 'Buried Treasure',
    line: 'Gems start on the bottom row.',
    heat,
    hasTreasure: true,
  },
  fresh: { name: 'Fresh Pages', line: 'Each word changes every letter.', heat, redraws: true },
}

export const twistOf = ({ twist }: { twist?: TwistId }): Twist | undefined => twist && TWISTS[twist]

/** Day 0, the first of January 1970, was a Thursday. */
const THURSDAY = 3

export const twistOn = (date: IsoDate): TwistId | undefined =>
  TWIST_IDS[(dayNumber(date) + THURSDAY) % TWIST_IDS.length]

export const explainTwist = ({ name, line }: Twist): string => `${name}! ${line}`
