import { splitPlay } from '@lexicade/engine-core/route'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import type { Route } from '../routes.ts'
import { EDITION, kindOf, type RoundState, type Start } from '../rules/round-state.ts'
import { dealStart, editionOn, startDaily, startRound } from '../rules/start.ts'
import type { WordsOf } from './words.ts'

/** The first edition's dictionary is one file, which its boards need. */
async function dictionaryFor(wordsOf: WordsOf, start: Pick<Start, 'edition'>): Promise<Dictionary> {
  if (!start.edition) await wordsOf(start).complete()
  return wordsOf(start).dictionary
}

/** The round that a route names, as it was before its first move. `games` are the saved ones. */
export async function dealRound(
  wordsOf: WordsOf,
  games: readonly RoundState[],
  route: Exclude<Route, { kind: 'material' | 'level' }>,
  lastKey: string | undefined,
): Promise<RoundState> {
  if (route.kind === 'daily')
    return startDaily(await dictionaryFor(wordsOf, editionOn(route.date)), route.date)
  if (route.kind === 'challenge') {
    const { start, score } = route.challenge
    const round = startRound(await dictionaryFor(wordsOf, start), start)
    return { ...round, id: `${round.id}-against-${score}`, rival: score }
  }
  const saved = games.filter((round) => kindOf(round) === route.kind)
  const wanted = saved.find(({ id }) => id === (route.id ?? lastKey))
  const found = route.id ? wanted : (wanted ?? saved[0])
  const { dictionary } = wordsOf({ edition: EDITION })
  const start = found?.start ?? dealStart(dictionary, route.kind, String(Math.random()))
  const round = startRound(await dictionaryFor(wordsOf, start), start)
  return found ? { ...round, id: splitPlay(found.id)[0] } : round
}
