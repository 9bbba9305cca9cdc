import type { ChapterId } from './level-index.ts'
import type { SolvedLevel } from './level.ts'
import { BRIDGES } from './levels/bridges.ts'
import { BUMPERS } from './levels/bumpers.ts'
import { EXTRAS } from './levels/extras.ts'
import { FINALE } from './levels/finale.ts'
import { GRAVITY } from './levels/gravity.ts'
import { RACKS } from './levels/racks.ts'
import { SEESAWS } from './levels/seesaws.ts'
import { SLOPES } from './levels/slopes.ts'
import { STROKES } from './levels/strokes.ts'
import { SWITCHES } from './levels/switches.ts'
import { WELDS } from './levels/welds.ts'

export interface Chapter {
  id: ChapterId
  title: string
  levels: readonly SolvedLevel[]
}

/** Every level at once, with the Extras last. The first screen uses `level-index.ts` instead. */
export const CHAPTERS: readonly Chapter[] = [
  { id: 'slopes', title: 'Slopes and Gaps', levels: SLOPES },
  { id: 'racks', title: 'Given Letters', levels: RACKS },
  { id: 'bumpers', title: 'Bumpers', levels: BUMPERS },
  { id: 'welds', title: 'Welded Words', levels: WELDS },
  { id: 'bridges', title: 'Bridges and Dominoes', levels: BRIDGES },
  { id: 'switches', title: 'Switches and Gates', levels: SWITCHES },
  { id: 'seesaws', title: 'Seesaws', levels: SEESAWS },
  { id: 'gravity', title: 'Gravity', levels: GRAVITY },
  { id: 'strokes', title: 'One Stroke', levels: STROKES },
  { id: 'finale', title: 'Moving Parts', levels: FINALE },
  { id: 'extras', title: 'Extras', levels: EXTRAS },
]

export const LEVELS: readonly SolvedLevel[] = CHAPTERS.flatMap(({ levels }) => levels)
