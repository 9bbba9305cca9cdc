import { createGameHost, type GameHost } from '@lexicade/engine-core/host'
import type { Shell } from '@lexicade/ui-kit/context'
import { wordAt, type Route } from './routes.ts'
import { rules, WORDS, type RoundEvent, type RoundState } from './rules/rules.ts'
import { progressFormat, roundsFormat } from './save.ts'

interface Types {
  route: Route
  content: string
  state: RoundState
  action: string
  event: RoundEvent
  result: number
  save: ReturnType<typeof progressFormat.initial>
}
export type Game = { host: GameHost<Types> }

export async function createGame(shell: Shell): Promise<Game> {
  const save = shell.openSave(progressFormat)
  const host = await createGameHost<Types>(shell, {
    levelCount: WORDS.length,
    firstDaily: '2026-12-01',
    homeRoute: () => ({ kind: 'level', number: 1 }),
    load: wordAt,
    start: () => ({ typed: '', misses: 0 }),
    rules,
    resultOf: ({ typed, misses }, word) => (typed === word ? misses : undefined),
    save,
    rounds: roundsFormat,
    summarise() {
      const level = /^level=(\d+)$/.exec(save.state.value.rounds[0]?.[0] ?? '')?.[1]
      return level ? [`Level ${level}`, `#level=${level}`] : undefined
    },
  })
  return { host }
}
