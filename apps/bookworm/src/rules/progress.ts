import type { IsoDate } from '@lexicade/engine-core/calendar'
import type { Game, Mode, ScoredWord } from './game.ts'
import { highest } from './highest.ts'
import { levelOf } from './levels.ts'

/** Unfinished games kept besides the latest of each kind. */
const SPARE_GAMES = 4

interface Records {
  scores: Readonly<Record<Mode, number>>
  level: number
  bestWord?: ScoredWord
  longestWord?: ScoredWord
}

export interface Progress {
  /** The most recently played comes first. */
  games: readonly Game[]
  records: Records
  /** The score of each finished daily. */
  dailies: Readonly<Record<IsoDate, number>>
}

export type GameKind = Mode | 'challenge'

export const kindOf = (game: Game): GameKind =>
  game.rival === undefined ? game.start.mode : 'challenge'

export const NO_PROGRESS: Progress = {
  games: [],
  records: { scores: { classic: 0, relaxed: 0, daily: 0 }, level: 1 },
  dailies: {},
}

export const isUnderWay = (game: Game): boolean => game.moves > 0 && !game.ending

function prune(games: readonly Game[]): Game[] {
  const lastDate = games
    .flatMap(({ date }) => date ?? [])
    .sort()
    .at(-1)
  const isLatest = (game: Game): boolean =>
    games.find((other) => kindOf(other) === kindOf(game)) === game ||
    (game.date !== undefined && game.date === lastDate)
  const spares = games.filter((game) => !isLatest(game) && isUnderWay(game)).slice(0, SPARE_GAMES)
  return games.filter((game) => isLatest(game) || spares.includes(game))
}

function bestOf(mine: Records, theirs: Records): Records {
  const score = (mode: Mode): number => Math.max(mine.scores[mode], theirs.scores[mode])
  return {
    scores: { classic: score('classic'), relaxed: score('relaxed'), daily: score('daily') },
    level: Math.max(mine.level, theirs.level),
    bestWord: highest([mine.bestWord, theirs.bestWord], (scored) => [scored?.[1] ?? 0]),
    longestWord: highest([mine.longestWord, theirs.longestWord], (scored) => [
      scored?.[0].length ?? 0,
    ]),
  }
}

function recordsIn(game: Game): Records {
  // A challenge can be a board that the player has seen before, so it sets no record.
  if (kindOf(game) === 'challenge') return NO_PROGRESS.records
  return {
    scores: { ...NO_PROGRESS.records.scores, [game.start.mode]: game.score },
    level: levelOf(game.eaten),
    bestWord: game.best,
    longestWord: game.played.at(-1),
  }
}

/** Files the latest state of `game`. Records are kept move by move, so leaving loses none. */
export function remember(progress: Progress, game: Game): Progress {
  const { date, ending, score } = game
  return {
    games: prune([game, ...progress.games.filter(({ id }) => id !== game.id)]),
    records: bestOf(progress.records, recordsIn(game)),
    // The first result of a day stands.
    dailies: date && ending ? { [date]: score, ...progress.dailies } : progress.dailies,
  }
}

export function mergeProgress(mine: Progress, theirs: Progress): Progress {
  const all = [...mine.games, ...theirs.games]
  const furthest = [...new Set(all.map(({ id }) => id))].flatMap((id) => {
    const copies = all.filter((game) => game.id === id)
    return highest(copies, (game) => [game.moves, Number(Boolean(game.ending)), game.score]) ?? []
  })
  const untouchedLast = [...furthest].sort((a, b) => Math.sign(b.moves) - Math.sign(a.moves))
  const dailies = { ...mine.dailies }
  for (const [date, score] of Object.entries(theirs.dailies)) {
    dailies[date] = Math.max(score, dailies[date] ?? 0)
  }
  return { games: prune(untouchedLast), records: bestOf(mine.records, theirs.records), dailies }
}
