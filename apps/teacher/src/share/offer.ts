import { findShortfall, type Shortfall } from '@lexicade/classroom/fit/by-game'
import type { Material } from '@lexicade/word-data/material'
import {
  ACTIVITIES,
  formatRunOptions,
  type Activity,
  type RunOptions,
} from '@lexicade/word-data/run-options'
import { optionsFor, type GameId } from '../games/links.ts'
import { offerActivities, type OfferedActivity } from './activities.ts'
import { ticked, type Ticks } from './ticks.ts'

/** What some games can do with some material. */
export interface Offer<Game extends { id: GameId } = { id: GameId }> {
  games: (Game & Shortfall)[]
  activities: OfferedActivity[]
}

export function makeOffer<Game extends { id: GameId }>(
  games: readonly Game[],
  material: Material,
): Offer<Game> {
  return {
    games: games.map((game) => ({ ...game, ...findShortfall(game.id, material) })),
    activities: offerActivities(material),
  }
}

const openActivities = ({ activities }: Offer): Activity[] =>
  activities.filter(({ lack }) => !lack).map(({ activity }) => activity)

export const tickedActivities = (offer: Offer, ticks: Ticks): Activity[] =>
  ticked(openActivities(offer), ticks.skippedActivities)

const PRESETS: Record<string, readonly Activity[]> = {
  Everything: ACTIVITIES,
  Spelling: ['spell', 'dictation'],
  Listening: ['listen', 'dictation'],
}

/** The usual choices of activities that the material can feed, each with those that it skips. */
export function presetsOf(offer: Offer): { name: string; skipped: Activity[] }[] {
  const open = openActivities(offer)
  return Object.entries(PRESETS)
    .filter(([, chosen]) => chosen.some((activity) => open.includes(activity)))
    .map(([name, chosen]) => ({
      name,
      skipped: ACTIVITIES.filter((each) => !chosen.includes(each)),
    }))
}

/** Never one that cannot play. A game that is offered alone is ticked, whatever was skipped. */
export function tickedGames({ games }: Offer, ticks: Ticks): GameId[] {
  const able = games.filter(({ problem }) => !problem).map(({ id }) => id)
  return ticked(able, ticks.skippedGames)
}

/** The options of a link. Defaults are left out, so that a ready list's link stays short. */
export function runOptionsOf(offer: Offer, ticks: Ticks, mode?: RunOptions['mode']): RunOptions {
  const games = tickedGames(offer, ticks)
  const activities = tickedActivities(offer, ticks)
  const isAll = !games.includes('wordwalk') || activities.length === openActivities(offer).length
  return {
    mode,
    activities: isAll ? undefined : activities,
    hasFire: games.includes('bookworm') && ticks.hasFire,
    games: offer.games.length > 1 ? games : undefined,
  }
}

/** What follows the material in a link to the offer's one game, or to its games in turn. */
export function linkEnding({ games: [game] }: Offer, options: RunOptions): string {
  return game && !options.games ? optionsFor(game.id, options) : formatRunOptions(options)
}

/** No link's ending is longer. */
export const longestEnding = (games: readonly GameId[]): number =>
  formatRunOptions({ activities: ACTIVITIES.slice(1), hasFire: true, games }).length
