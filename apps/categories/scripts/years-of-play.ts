import { LEVEL_COUNT, dateOfDaily } from '../src/content/schedule.ts'
import { NO_PROGRESS, scoreOf, type Progress } from '../src/rules/progress.ts'
import { TILES } from '../src/rules/round-state.ts'
import { startRound, step } from '../src/rules/step.ts'
import { roundsFormat } from '../src/save.ts'

const OPTIONS = { needsSubmit: false, limitsMistakes: false }
const TEN_MISTAKES = TILES.slice(6).flatMap((tile) => [0, 4, 5, tile])

/** The progress of a clumsy player who has finished every level, and every daily for years. */
export function progressAfterYears(years: number): Progress {
  const state = [...TEN_MISTAKES, ...TILES].reduce(
    (before, tile) => step(before, { type: 'toggle', tile }, OPTIONS).state,
    startRound('clumsy'),
  )
  const dates = Array.from({ length: years * 365 }, (_, day) => dateOfDaily(day + 1))
  const levels = Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1)
  const recent = dates.slice(-roundsFormat.maxIdle)
  return {
    ...NO_PROGRESS,
    games: Object.fromEntries(recent.map((date) => [`daily=${date}`, state])),
    levels: Object.fromEntries(levels.map((level) => [level, scoreOf(state)])),
    dailies: Object.fromEntries(dates.map((date) => [date, scoreOf(state)])),
  }
}
