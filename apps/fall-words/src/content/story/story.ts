import type { Exchange } from './characters.ts'
import { BOUNCED } from './parts/bounced.ts'
import { LONG_WAY_ROUND } from './parts/long-way-round.ts'
import { ONE_THING_AFTER_ANOTHER } from './parts/one-thing-after-another.ts'
import { THE_GAP } from './parts/the-gap.ts'
import { UPS_AND_DOWNS } from './parts/ups-and-downs.ts'
import { WRONG_ADDRESS } from './parts/wrong-address.ts'

/** Levels can be won in any order, so the story follows the number of wins, not the level. */
export const STORY: readonly { title: string; exchanges: readonly Exchange[] }[] = [
  { title: 'Wrong Address', exchanges: WRONG_ADDRESS },
  { title: 'Bounced', exchanges: BOUNCED },
  { title: 'One Thing After Another', exchanges: ONE_THING_AFTER_ANOTHER },
  { title: 'The Gap', exchanges: THE_GAP },
  { title: 'Ups and Downs', exchanges: UPS_AND_DOWNS },
  { title: 'The Long Way Round', exchanges: LONG_WAY_ROUND },
]

export const EXCHANGES: readonly Exchange[] = STORY.flatMap(({ exchanges }) => exchanges)
