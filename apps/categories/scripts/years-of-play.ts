import { LEVEL_COUNT, dateOfDaily } from '../src/content/schedule.ts'
import { TILES } from '../src/rules/game.ts'
import { dailyPlace, keyOf, type Place } from '../src/rules/place.ts'
import { KEPT_GAMES, NO_PROGRESS, scoreOf, type Progress } from '../src/rules/progress.ts'
import { newGame, step } from '../src/rules/step.ts'

const OPTIONS = { needsSubmit: false, limitsMistakes: false }
const TEN_MISTAKES = TILES.slice(6).flatMap((tile) => [0, 4, 5, tile])

/** The progress of a clumsy player who has finished every level, and every daily for years. */
export function progressAfterYears(years: number): Progress {
  const game = [...TEN_MISTAKES, ...TILES].reduce(
    (state, tile) => step(state, { type: 'toggle', tile }, OPTIONS).state,
    newGame('clumsy'),
  )
  const dates = Array.from({ length: years * 365 }, (_, day) => dateOfDaily(day + 1))
  const levels = Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1)
  const recent: Place[] = dates.slice(-KEPT_GAMES).map(dailyPlace)
  return {
    ...NO_PROGRESS,
    games: Object.fromEntries(recent.map((place) => [keyOf(place), game])),
    levels: Object.fromEntries(levels.map((level) => [level, scoreOf(game)])),
    dailies: Object.fromEntries(dates.map((date) => [date, scoreOf(game)])),
  }
}
