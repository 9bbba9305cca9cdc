import { createProgress } from '@lexicade/engine-core/progress'
import * as v from 'valibot'
import { WORDS } from './rules/rules.ts'

export const { format, roundsFormat } = createProgress({
  state: v.object({ typed: v.string(), misses: v.number() }),
  result: v.number(),
  reach: ({ typed, misses }) => typed.length + misses,
  isOver: ({ typed }) => WORDS.includes(typed),
})
export const progressFormat = { name: 'progress', version: 1, ...format }
