import type { Level } from './level.ts'
import { BRIDGES } from './levels/bridges.ts'
import { BUMPERS } from './levels/bumpers.ts'
import { DOMINOES } from './levels/dominoes.ts'
import { SEESAWS } from './levels/seesaws.ts'
import { SLOPES } from './levels/slopes.ts'
import { TIMING } from './levels/timing.ts'

export interface Chapter {
  title: string
  levels: readonly Level[]
}

export const CHAPTERS: readonly Chapter[] = [
  { title: 'Slopes and Gaps', levels: SLOPES },
  { title: 'Bumpers', levels: BUMPERS },
  { title: 'Dominoes', levels: DOMINOES },
  { title: 'Bridges', levels: BRIDGES },
  { title: 'Seesaws and Hooks', levels: SEESAWS },
  { title: 'Moving Parts', levels: TIMING },
]

export const LEVELS: readonly Level[] = CHAPTERS.flatMap(({ levels }) => levels)
