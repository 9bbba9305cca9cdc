import { localDate } from '@lexicade/engine-core/calendar'
import { formatDate } from '@lexicade/engine-core/wording'
import { countdownAt, dailyOf, describeDay, type Daily } from '@lexicade/ui-kit/day'
import { isOnThisOrigin, type Directory } from '@lexicade/ui-kit/directory'
import { triedShareSheet } from '@lexicade/ui-kit/share-sheet'
import { summaryOf } from './cards.ts'
import { fill, find } from './dom.ts'
import { offerText } from './notice.ts'

function showDaily(section: HTMLElement, { game, state, note, streak }: Daily): void {
  const tile = section.querySelector<HTMLElement>(`[data-daily="${game.id}"]`)
  if (!tile) return
  tile.dataset.progress = state
  fill(tile, 'note', note)
  fill(tile, 'streak', String(streak))
  find('.daily-streak', tile).hidden = streak === 0
}

/** Gives the function that brings the section up to date with the clock and the saves. */
export function startToday(section: HTMLElement, directory: Directory): () => void {
  const games = directory.games.filter(({ hasDaily, url }) => hasDaily && isOnThisOrigin(url))
  const dailiesOn = (date: string): Daily[] =>
    games.map((game) => dailyOf(game, summaryOf(game), date))

  const share = find('button', section)
  share.addEventListener('click', async () => {
    const today = localDate(new Date())
    const text = describeDay(directory, dailiesOn(today), today)
    if (!(await triedShareSheet(text))) await offerText('Share my day', text)
  })

  return () => {
    const now = new Date()
    const today = localDate(now)
    const dailies = dailiesOn(today)
    for (const daily of dailies) showDaily(section, daily)
    fill(section, 'date', formatDate(today, { weekday: 'short', day: 'numeric', month: 'long' }))
    if (dailies.length === 0) return
    const done = dailies.filter(({ state }) => state === 'done').length
    share.hidden = done < dailies.length
    const tally = share.hidden ? `${done} of ${dailies.length} done` : `Next in ${countdownAt(now)}`
    fill(section, 'tally', tally)
  }
}
