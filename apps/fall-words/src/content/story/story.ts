import type { Place } from '../places.ts'
import type { Exchange } from './characters.ts'
import { ASTEROID_BELT } from './parts/asteroid-belt.ts'
import { CANDYFLOSS_FAIR } from './parts/candyfloss-fair.ts'
import { COMET_LIGHTHOUSE } from './parts/comet-lighthouse.ts'
import { EDGE_OF_THE_MAP } from './parts/edge-of-the-map.ts'
import { HYPHEN_WORKSHOP } from './parts/hyphen-workshop.ts'
import { MOON_POST_OFFICE } from './parts/moon-post-office.ts'
import { ROCKET_YARD } from './parts/rocket-yard.ts'
import { SATURN_DINER } from './parts/saturn-diner.ts'
import { UPSIDE_DOWN_SEA } from './parts/upside-down-sea.ts'
import { WAY_HOME } from './parts/way-home.ts'

/**
 * Levels can be won in any order, so the story follows the number of wins, not the level.
 * Never reorder it: a save holds its wins, and nothing else of what has been read.
 */
export const STORY: readonly { place: Place; exchanges: readonly Exchange[] }[] = [
  { place: 'slopes', exchanges: MOON_POST_OFFICE },
  { place: 'racks', exchanges: COMET_LIGHTHOUSE },
  { place: 'bumpers', exchanges: SATURN_DINER },
  { place: 'welds', exchanges: HYPHEN_WORKSHOP },
  { place: 'bridges', exchanges: ROCKET_YARD },
  { place: 'switches', exchanges: ASTEROID_BELT },
  { place: 'seesaws', exchanges: CANDYFLOSS_FAIR },
  { place: 'gravity', exchanges: UPSIDE_DOWN_SEA },
  { place: 'strokes', exchanges: EDGE_OF_THE_MAP },
  { place: 'finale', exchanges: WAY_HOME },
]

export const EXCHANGES: readonly Exchange[] = STORY.flatMap(({ exchanges }) => exchanges)
