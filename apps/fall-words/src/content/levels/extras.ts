import type { SolvedLevel } from '../level.ts'
import { BRIDGES } from './extras/bridges.ts'
import { BUMPERS } from './extras/bumpers.ts'
import { DOMINOES } from './extras/dominoes.ts'
import { SEESAWS } from './extras/seesaws.ts'
import { SLOPES } from './extras/slopes.ts'
import { TIMING } from './extras/timing.ts'

/** Levels of the first release that are not in the campaign. Replays name them, so they never change. */
export const EXTRAS: readonly SolvedLevel[] = [
  ...SLOPES,
  ...BUMPERS,
  ...DOMINOES,
  ...BRIDGES,
  ...SEESAWS,
  ...TIMING,
]
