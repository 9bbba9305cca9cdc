import { localDate } from '@lexicade/engine-core/calendar'
import { readSummary, summaryFormat, type Summary } from '@lexicade/engine-core/summary'
import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { Button, LinkButton } from '../controls/button.tsx'
import { Icon } from '../controls/icon.tsx'
import { checkIcon, nextIcon, shareIcon } from '../controls/icons.ts'
import { shareText } from '../sharing/share.tsx'
import { useShell } from '../shell/context.ts'
import { countdownAt, dailyOf, describeDay, nextDaily, type Daily } from './day.ts'
import { isOnThisOrigin, readDirectory } from './directory.ts'
import './next-daily.css'

function useClock(): Date {
  const [now, setNow] = useState(() => new Date())
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), 1000)
    return () => clearInterval(timer)
  }, [])
  return now
}

function Ticks({ dailies }: { dailies: readonly Daily[] }): VNode {
  return (
    <span class="lx-day-ticks" aria-hidden="true">
      {dailies.map(({ game, state }) => (
        <i key={game.id} data-state={state}>
          {state === 'done' && <Icon path={checkIcon} size={12} />}
        </i>
      ))}
    </span>
  )
}

/**
 * For a daily's result: the way to the next of today's dailies, and after the last, a countdown and
 * one text to share. A game that stands alone gets the countdown. Import it with the result.
 */
export function NextDaily(): VNode | null {
  const shell = useShell()
  const { site, urlOf } = shell
  const now = useClock()
  const today = localDate(now)
  const directory = readDirectory(site.id, urlOf('./'))
  const own = { ...site, url: urlOf('./'), hasDaily: true }
  const others = directory?.games.filter(({ hasDaily, url }) => hasDaily && isOnThisOrigin(url))
  const games = others?.some(({ id }) => id === site.id) ? others : [own, ...(others ?? [])]
  // The page's own copy is right even where storage has refused it.
  const ownSummary = shell.saves.find(({ format }) => format === summaryFormat)?.state.value ?? {}
  const summaryOf = (id: string): Summary => (id === site.id ? ownSummary : readSummary(id))
  const dailies = games.map((game) => dailyOf(game, summaryOf(game.id), today))
  const next = nextDaily(dailies, site.id)
  const done = dailies.filter(({ state }) => state === 'done').length

  if (next) {
    const isOwn = next.game.id === site.id
    // This game's own daily is due after a past one, or once midnight has come.
    const href = isOwn ? `#daily=${today}` : `${next.game.url}#daily`
    return (
      <LinkButton class="lx-day" href={href} onClick={isOwn ? shell.dialogs.closeAll : undefined}>
        <span class="lx-day-text">
          <b>Next daily: {next.game.title}</b>
          <small>
            <Ticks dailies={dailies} /> {done} of {dailies.length} done today
          </small>
        </span>
        <Icon path={nextIcon} />
      </LinkButton>
    )
  }

  const isMany = directory !== undefined && dailies.length > 1
  return (
    <div class="lx-day">
      <span class="lx-day-text">
        <b>
          {isMany ? 'Next' : 'Next daily'} in <span role="timer">{countdownAt(now)}</span>
        </b>
        {isMany && (
          <small>
            <Ticks dailies={dailies} /> All {done} done
          </small>
        )}
      </span>
      {isMany && (
        <Button
          variant="primary"
          icon={shareIcon}
          aria-label="Share my day"
          onClick={() => shareText(shell, describeDay(directory, dailies, today))}
        >
          My day
        </Button>
      )}
    </div>
  )
}
