import type { SaveFormat } from '@lexicade/engine-core/save'
import * as v from 'valibot'
import type { State } from './rules/rules.ts'

export const progressFormat: SaveFormat<State> = {
  name: 'progress',
  version: 1,
  schema: v.object({ score: v.number() }),
  initial: () => ({ score: 0 }),
  merge: (mine, theirs) => ({ score: Math.max(mine.score, theirs.score) }),
}
