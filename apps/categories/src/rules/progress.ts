import { countHints, countMistakes, isOver, isUntouched, type Game } from './game.ts'
import { keyOf, type Place } from './place.ts'
import { newGame } from './step.ts'

/** A tuple, because years of these must stay small. */
export type Score = readonly [outcome: 'won' | 'lost', mistakes: number, hints: number]

type Scores = Readonly<Record<string, Score>>

export interface Progress {
  readonly hasVisited: boolean
  /** Recent boards by their place's key, the latest last. */
  readonly games: Readonly<Record<string, Game>>
  /** The best score of each level. */
  readonly levels: Scores
  /** The first score of each date: a replay already knows the answers. */
  readonly dailies: Scores
  /** The number of the furthest endless puzzle that was finished. */
  readonly endless: number
}

export const KEPT_GAMES = 60

export const NO_PROGRESS: Progress = {
  hasVisited: false,
  games: {},
  levels: {},
  dailies: {},
  endless: 0,
}

export function scoreOf(game: Game): Score {
  return [game.isLost ? 'lost' : 'won', countMistakes(game), countHints(game)]
}

function betterScore(first: Score, second: Score): Score {
  const cost = ([outcome, mistakes, hints]: Score): number =>
    outcome === 'won' ? mistakes + hints : Infinity
  return cost(second) < cost(first) ? second : first
}

function furtherGame(first: Game, second: Game): Game {
  const distance = (game: Game): number =>
    isOver(game) ? Infinity : game.guesses.length + countHints(game)
  return distance(second) > distance(first) ? second : first
}

function joinRecords<T>(
  mine: Readonly<Record<string, T>>,
  theirs: Readonly<Record<string, T>>,
  choose: (first: T, second: T) => T,
): Record<string, T> {
  const joined = { ...mine }
  for (const [key, value] of Object.entries(theirs)) {
    const held = mine[key]
    joined[key] = held === undefined ? value : choose(held, value)
  }
  return joined
}

/** Drops the oldest boards, beginning with those that have nothing left to resume. */
function trimGames(games: Progress['games']): Progress['games'] {
  const entries = Object.entries(games)
  const older = entries.slice(0, -KEPT_GAMES / 2)
  const idle = older.filter(([, game]) => isOver(game) || isUntouched(game))
  const excess = Math.max(0, entries.length - KEPT_GAMES)
  const dropped = [...new Set([...idle, ...entries])].slice(0, excess)
  return Object.fromEntries(entries.filter((entry) => !dropped.includes(entry)))
}

export function gameAt(progress: Progress, place: Place): Game {
  const key = keyOf(place)
  return progress.games[key] ?? newGame(key)
}

function withScore(progress: Progress, place: Place, score: Score): Progress {
  switch (place.mode) {
    case 'daily':
      return { ...progress, dailies: { [place.date]: score, ...progress.dailies } }
    case 'level': {
      const levels = joinRecords(progress.levels, { [place.number]: score }, betterScore)
      return { ...progress, levels }
    }
    case 'endless':
      return { ...progress, endless: Math.max(progress.endless, place.number) }
    case 'shared':
      return progress
  }
}

/** Stores a board, and its score too once it is over. */
export function withGame(progress: Progress, place: Place, game: Game): Progress {
  const key = keyOf(place)
  const others = Object.entries(progress.games).filter(([other]) => other !== key)
  const stored = { ...progress, games: trimGames(Object.fromEntries([...others, [key, game]])) }
  return isOver(game) ? withScore(stored, place, scoreOf(game)) : stored
}

export function mergeProgress(mine: Progress, theirs: Progress): Progress {
  return {
    hasVisited: mine.hasVisited || theirs.hasVisited,
    games: trimGames(joinRecords(mine.games, theirs.games, furtherGame)),
    levels: joinRecords(mine.levels, theirs.levels, betterScore),
    dailies: joinRecords(mine.dailies, theirs.dailies, betterScore),
    endless: Math.max(mine.endless, theirs.endless),
  }
}
