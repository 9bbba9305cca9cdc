import { HostedSection } from '@lexicade/classroom/hosted-section'
import { OpenFileButton } from '@lexicade/classroom/open-file-button'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { EntryButton } from '@lexicade/ui-kit/entry-button'
import { Icon } from '@lexicade/ui-kit/icon'
import { calendarIcon, chartIcon, helpIcon, hintIcon, linkIcon } from '@lexicade/ui-kit/icons'
import { MoreGamesButton } from '@lexicade/ui-kit/more-games'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Game } from '../../game.ts'
import { requestTargets } from '../../play/daily/request-targets.ts'
import { resumeRoute, routeOf, type Route } from '../../routes.ts'
import { canFinish, isUnderWay, kindOf, type RoundState } from '../../rules/round-state.ts'
import { formatScore, KIND_NAMES, titleOf } from '../../rules/wording.ts'
import { AdventureEntry } from '../adventure/adventure-entry.tsx'
import { describeDaily } from '../daily/describe-daily.ts'
import { PastDailiesDialog } from '../daily/past-dailies-dialog.tsx'
import { flagIcon, flameIcon, teacupIcon } from '../icons.ts'
import { LibraryButtons } from '../library/library-buttons.tsx'
import { ChallengeButton } from './challenge-button.tsx'
import { FinishDialog } from './finish-dialog.tsx'
import { HelpDialog } from './help-dialog.tsx'
import { RecordsDialog } from './records-dialog.tsx'
import './menu-dialog.css'

const ICONS: Record<Route['kind'], string> = {
  classic: flameIcon,
  relaxed: teacupIcon,
  daily: calendarIcon,
  challenge: linkIcon,
  material: linkIcon,
  level: flagIcon,
}

const PITCHES = {
  classic: 'Outspell the fire',
  relaxed: 'No fire, no hurry',
}

interface Entry {
  title: string
  /** What it says until its round is under way. */
  note?: string
  state: RoundState | undefined
  route: Route
}

/** The three modes, and then any other round that is under way. */
function entriesOf({ host: { dailies }, progress, targets }: Game): Entry[] {
  const { games } = progress.state.value
  const [today, streak] = [dailies.today.value, dailies.streak.value]
  const result = dailies.results.value[today.date]
  const modeEntry = (mode: keyof typeof PITCHES): Entry => ({
    title: KIND_NAMES[mode],
    note: PITCHES[mode],
    state: games.find((state) => kindOf(state) === mode && !state.ending),
    route: resumeRoute(mode, games),
  })
  const daily: Entry = {
    title: streak > 0 ? `Daily · ${streak}-day streak` : 'Daily',
    note: describeDaily(today.date, result, targets.state.value[today.date]),
    state: games.find(
      (state) => state.date === today.date && routeOf(state, dailies).play === 'first',
    ),
    route: today,
  }
  const usual = [modeEntry('classic'), daily, modeEntry('relaxed')]
  const others = games
    .filter((state) => isUnderWay(state) && !usual.some((entry) => entry.state === state))
    .map((state) => ({ title: titleOf(state), state, route: routeOf(state, dailies) }))
  return [...usual, ...others]
}

export function MenuDialog({ game }: { game: Game }): VNode {
  const { dialogs } = useShell()
  const { host } = game
  const current = host.state.value
  const { page } = host.round.value.content
  // The bots play today's daily while the player is still choosing.
  useEffect(() => requestTargets(game.targets, host.dailies.today.peek().date), [])

  const entryButton = ({ title, note, state, route }: Entry): VNode => (
    <EntryButton
      key={state?.id ?? route.kind}
      class="menu-game"
      data-kind={route.kind}
      name={title}
      note={state && isUnderWay(state) ? `Continue from ${formatScore(state.score)} points` : note}
      picture={<Icon path={ICONS[route.kind]} />}
      isCurrent={state?.id === current.id}
      onClick={() => host.open(route)}
    />
  )

  return (
    <Dialog title="Bookworm 3D: Lexical Library" columns class="menu-dialog">
      <HostedSection />
      <div class="lx-stack">
        <AdventureEntry game={game} />
        {entriesOf(game).map(entryButton)}
      </div>
      <div class="menu-more">
        <MoreGamesButton />
        <LibraryButtons game={game} />
        <Button icon={helpIcon} onClick={() => dialogs.open(<HelpDialog />)}>
          How to play
        </Button>
        <Button icon={chartIcon} onClick={() => dialogs.open(<RecordsDialog {...game} />)}>
          Records
        </Button>
        <Button icon={calendarIcon} onClick={() => dialogs.open(<PastDailiesDialog {...game} />)}>
          Past dailies
        </Button>
        {page ? (
          <Button
            icon={hintIcon}
            onClick={() => dialogs.open(<page.Rules game={game} page={page} />)}
          >
            This page
          </Button>
        ) : (
          <ChallengeButton state={current} />
        )}
        <Button
          icon={flagIcon}
          disabled={page !== undefined || !canFinish(current)}
          onClick={() => dialogs.open(<FinishDialog host={host} />)}
        >
          End game
        </Button>
        <OpenFileButton open={host.open} />
      </div>
    </Dialog>
  )
}
