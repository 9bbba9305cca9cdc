import type { IsoDate } from '@lexicade/engine-core/calendar'
import { dailyStatus, type Summary } from '@lexicade/engine-core/summary'
import { longDate } from '@lexicade/engine-core/wording'
import type { Directory, DirectoryGame } from './directory.ts'

/** How one game's daily stands today. */
export interface Daily {
  game: DirectoryGame
  state: 'new' | 'started' | 'done'
  /** A few words on that state, such as "In progress" or "1,200 points". */
  note: string
  streak: number
}

export function dailyOf(game: DirectoryGame, summary: Summary, today: IsoDate): Daily {
  const { isDone, streak } = dailyStatus(summary, today)
  if (isDone) return { game, streak, state: 'done', note: summary.results?.[today] || 'Done' }
  return summary.started === today
    ? { game, streak, state: 'started', note: 'In progress' }
    : { game, streak, state: 'new', note: 'Not played yet' }
}

/** The first unfinished daily after the game `afterId`, going round. */
export function nextDaily(dailies: readonly Daily[], afterId: string): Daily | undefined {
  const from = dailies.findIndex(({ game }) => game.id === afterId) + 1
  return [...dailies.slice(from), ...dailies].find(({ state }) => state !== 'done')
}

/** One text for the whole day. It gives nothing away. */
export function describeDay(
  { name, portal }: Pick<Directory, 'name' | 'portal'>,
  dailies: readonly Daily[],
  today: IsoDate,
): string {
  const lines = dailies.map(
    ({ game, note, streak }) =>
      `${game.title}: ${note}${streak > 1 ? ` · ${streak}-day streak` : ''}`,
  )
  return [`${name} · ${longDate(today)}`, ...lines, portal].join('\n')
}

/** The time to the player's next midnight as `H:MM:SS`, on days of 23 and 25 hours too. */
export function countdownAt(now: Date): string {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1)
  const seconds = Math.ceil((midnight.getTime() - now.getTime()) / 1000)
  const pad = (part: number): string => String(Math.floor(part) % 60).padStart(2, '0')
  return `${Math.floor(seconds / 3600)}:${pad(seconds / 60)}:${pad(seconds)}`
}
