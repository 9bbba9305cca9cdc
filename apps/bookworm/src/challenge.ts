import type { LinkFormat } from '@lexicade/engine-core/link'
import { countSchema } from '@lexicade/engine-core/versioned'
import * as v from 'valibot'
import { startSchema } from './game-schema.ts'
import type { Start } from './rules/game.ts'

/** A start to play from, and a score to beat. */
export interface Challenge {
  start: Start
  score: number
}

/** Holds the board itself and the state of its refills, so it needs no generator to open. */
export const challengeLink: LinkFormat<Challenge> = {
  kind: 'challenge',
  version: 1,
  schema: v.object({ start: startSchema, score: countSchema }),
  maxBytes: 1000,
}
