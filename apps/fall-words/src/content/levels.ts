import type { Level } from './level.ts'
import { SLOPES } from './levels/slopes.ts'

export interface Chapter {
  title: string
  levels: readonly Level[]
}

export const CHAPTERS: readonly Chapter[] = [{ title: 'Slopes and Gaps', levels: SLOPES }]

export const LEVELS: readonly Level[] = CHAPTERS.flatMap(({ levels }) => levels)
