import type { Ideas } from './idea.ts'
import { BRIDGES } from './ideas/bridges.ts'
import { BUMPERS } from './ideas/bumpers.ts'
import { FINALE } from './ideas/finale.ts'
import { GRAVITY } from './ideas/gravity.ts'
import { RACKS } from './ideas/racks.ts'
import { SEESAWS } from './ideas/seesaws.ts'
import { SLOPES } from './ideas/slopes.ts'
import { STROKES } from './ideas/strokes.ts'
import { SWITCHES } from './ideas/switches.ts'
import { WELDS } from './ideas/welds.ts'

/** By level id. */
export const IDEAS: Ideas = {
  ...SLOPES,
  ...RACKS,
  ...BUMPERS,
  ...WELDS,
  ...BRIDGES,
  ...SWITCHES,
  ...SEESAWS,
  ...GRAVITY,
  ...STROKES,
  ...FINALE,
}
