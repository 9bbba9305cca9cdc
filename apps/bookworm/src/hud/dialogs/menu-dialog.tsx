import { currentStreak } from '@lexicade/engine-core/calendar'
import { Button, LinkButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { EntryButton } from '@lexicade/ui-kit/entry-button'
import { Icon } from '@lexicade/ui-kit/icon'
import { calendarIcon, chartIcon, helpIcon, homeIcon, linkIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { DAILY_MOVES, type Game } from '../../rules/game.ts'
import { isUnderWay, kindOf, type GameKind } from '../../rules/progress.ts'
import type { OpenMode } from '../../shelf.ts'
import { formatScore, KIND_NAMES, titleOf } from '../../wording.ts'
import { flagIcon, flameIcon, teacupIcon } from '../icons.ts'
import type { Play } from '../play.ts'
import { ChallengeButton } from './challenge-button.tsx'
import { FinishDialog } from './finish-dialog.tsx'
import { HelpDialog } from './help-dialog.tsx'
import { RecordsDialog } from './records-dialog.tsx'
import './menu-dialog.css'

const ICONS: Record<GameKind, string> = {
  classic: flameIcon,
  relaxed: teacupIcon,
  daily: calendarIcon,
  challenge: linkIcon,
}

const PITCHES: Record<OpenMode, string> = {
  classic: 'Outspell the fire',
  relaxed: 'No fire, no hurry',
}

interface Entry {
  kind: GameKind
  title: string
  /** What it says until its game is under way. */
  note: string
  game: Game | undefined
  open(): void
}

function useEntries({ shelf }: Pick<Play, 'shelf'>): Entry[] {
  const today = useShell().today.value
  const { games, dailies } = shelf.progress.value
  const streak = currentStreak(Object.keys(dailies), today)
  const result = dailies[today]

  const modeEntry = (mode: OpenMode): Entry => ({
    kind: mode,
    title: KIND_NAMES[mode],
    note: PITCHES[mode],
    game: games.find((game) => kindOf(game) === mode && !game.ending),
    open: () => shelf.resume(mode),
  })
  const daily: Entry = {
    kind: 'daily',
    title: streak > 0 ? `Daily · ${streak}-day streak` : 'Daily',
    note:
      result === undefined
        ? `${DAILY_MOVES} moves, one start for everyone`
        : `Done: ${formatScore(result)} points`,
    game: games.find((game) => game.date === today),
    open: () => shelf.openDaily(today),
  }
  const usual = [modeEntry('classic'), daily, modeEntry('relaxed')]
  const others = games
    .filter((game) => isUnderWay(game) && !usual.some((entry) => entry.game === game))
    .map((game): Entry => {
      return {
        kind: kindOf(game),
        title: titleOf(game),
        note: '',
        game,
        open: () => shelf.open(game),
      }
    })
  return [...usual, ...others]
}

export function MenuDialog({ shelf, session }: Pick<Play, 'shelf' | 'session'>): VNode {
  const { dialogs, site, urlOf } = useShell()
  const current = session.state.value

  function entryButton({ kind, title, note, game, open }: Entry): VNode {
    function choose(): void {
      dialogs.close()
      open()
    }
    return (
      <EntryButton
        key={game?.id ?? kind}
        class="menu-game"
        name={title}
        note={game && isUnderWay(game) ? `Continue from ${formatScore(game.score)} points` : note}
        picture={<Icon path={ICONS[kind]} />}
        isCurrent={game?.id === current.id}
        onClick={choose}
      />
    )
  }

  return (
    <Dialog title="Bookworm 3D: Lexical Library" columns class="menu-dialog">
      <div class="lx-stack">{useEntries({ shelf }).map(entryButton)}</div>
      <div class="menu-more">
        <Button icon={helpIcon} onClick={() => dialogs.open(<HelpDialog />)}>
          How to play
        </Button>
        <Button
          icon={chartIcon}
          onClick={() => dialogs.open(<RecordsDialog progress={shelf.progress.value} />)}
        >
          Records
        </Button>
        <ChallengeButton game={current} />
        <Button
          icon={flagIcon}
          disabled={Boolean(current.ending)}
          onClick={() => dialogs.open(<FinishDialog session={session} />)}
        >
          End game
        </Button>
        <LinkButton icon={homeIcon} href={urlOf(site.portalUrl)}>
          More games
        </LinkButton>
      </div>
    </Dialog>
  )
}
