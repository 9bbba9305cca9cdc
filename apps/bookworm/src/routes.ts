import { parseMaterialRoute, type MaterialRoute } from '@lexicade/classroom/route'
import { addDays, isoDateSchema, type IsoDate } from '@lexicade/engine-core/calendar'
import type { Dailies } from '@lexicade/engine-core/host'
import { decodeLink, encodeLink, type LinkFormat } from '@lexicade/engine-core/link'
import { splitPlay, type DailyRoute, type LevelRoute, type Play } from '@lexicade/engine-core/route'
import { countSchema } from '@lexicade/engine-core/versioned'
import * as v from 'valibot'
import type { WordsOf } from './play/words.ts'
import { kindOf, type RoundState } from './rules/round-state.ts'
import { dealDaily, editionOn } from './rules/start.ts'
import { startSchema } from './save.ts'

/** A start to play from and a score to beat, with the date if that start is a daily's. */
const challengeSchema = v.object({
  start: startSchema,
  score: countSchema,
  date: v.optional(isoDateSchema),
})

type Challenge = v.InferOutput<typeof challengeSchema>

type OwnRoute =
  /** The round with this `id`, or a new one if none has it. With no `id`, the mode's latest. */
  | { kind: 'classic' | 'relaxed'; id?: string; play?: Play }
  | { kind: 'challenge'; challenge: Challenge; play?: Play }
  | MaterialRoute

export type Route = OwnRoute | LevelRoute | (DailyRoute & { rival?: number })

export const NEW_ROUND = 'new'

/** Holds the board itself and the state of its refills, so it needs no generator to open. */
export const challengeLink: LinkFormat<Challenge> = {
  kind: 'challenge',
  version: 2,
  migrations: { 1: (data) => data },
  schema: challengeSchema,
  maxBytes: 1000,
}

/** A challenge on a daily that the player has yet to finish is that daily, so it is no rehearsal. */
async function routeOfChallenge(
  challenge: Challenge,
  dailies: Dailies<number>,
  wordsOf: WordsOf,
): Promise<Route> {
  const { start, score } = challenge
  const words = wordsOf(start)
  if (!start.edition) await words.complete()
  const today = dailies.today.peek().date
  // A link with no date is tried against the last week, and tomorrow for a sender further east.
  const dates = challenge.date
    ? [challenge.date]
    : [0, 1, -1, -2, -3, -4, -5, -6, -7].map((days) => addDays(today, days))
  const isUnfinished = (date: IsoDate): boolean =>
    date <= addDays(today, 1) && !(date in dailies.results.peek())
  const date = dates
    .filter((each) => start.mode === 'daily' && isUnfinished(each))
    .filter((each) => editionOn(each).edition === start.edition)
    .find((each) => dealDaily(words.dictionary, each).letters === start.letters)
  return date ? { kind: 'daily', date, rival: score } : { kind: 'challenge', challenge }
}

export async function parseRoute(
  fragment: string,
  dailies: Dailies<number>,
  wordsOf: WordsOf,
): Promise<Route | undefined> {
  if (fragment === '#classic') return { kind: 'classic' }
  if (fragment === '#relaxed') return { kind: 'relaxed' }
  const material = parseMaterialRoute(fragment)
  if (material) return material
  const challenge = await decodeLink(challengeLink, fragment)
  return challenge && routeOfChallenge(challenge, dailies, wordsOf)
}

export function formatRoute(route: OwnRoute): string | Promise<string> {
  if (route.kind === 'material') return route.fragment
  return route.kind === 'challenge' ? encodeLink(challengeLink, route.challenge) : `#${route.kind}`
}

/** The route that resumes a saved round. */
export function routeOf({ id, start, date, rival }: RoundState, dailies: Dailies<number>): Route {
  const [, play] = splitPlay(id)
  const isToday = play === 'first' && date === dailies.today.peek().date
  if (date) return { kind: 'daily', date, isToday, play }
  if (rival === undefined && start.mode !== 'daily') return { kind: start.mode, id }
  return { kind: 'challenge', challenge: { start, score: rival ?? 0 }, play }
}

/** A mode's latest unfinished round, or else a new one. */
export function resumeRoute(kind: 'classic' | 'relaxed', rounds: readonly RoundState[]): Route {
  const unfinished = rounds.find((round) => kindOf(round) === kind && !round.ending)
  return { kind, id: unfinished?.id ?? NEW_ROUND }
}
