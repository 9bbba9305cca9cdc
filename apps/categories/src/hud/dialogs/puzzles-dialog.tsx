import { HostedSection } from '@lexicade/classroom/hosted-section'
import { OpenFileButton } from '@lexicade/classroom/open-file-button'
import { formatDate } from '@lexicade/engine-core/wording'
import { Button, LinkButton } from '@lexicade/ui-kit/button'
import { CalendarDialog } from '@lexicade/ui-kit/calendar-dialog'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { EntryButton } from '@lexicade/ui-kit/entry-button'
import { Icon } from '@lexicade/ui-kit/icon'
import {
  calendarIcon,
  chartIcon,
  checkIcon,
  editIcon,
  playIcon,
  starIcon,
} from '@lexicade/ui-kit/icons'
import { MoreGamesButton } from '@lexicade/ui-kit/more-games'
import type { VNode } from 'preact'
import { LEVEL_COUNT } from '../../content/schedule.ts'
import type { Game } from '../../game.ts'
import { nextEndless } from '../../routes.ts'
import { countEndless } from '../../rules/endless.ts'
import { statisticsOf } from '../../rules/statistics.ts'
import { groupColour } from '../../view/palette.ts'
import { MakerButton } from '../maker-button.tsx'
import { endlessIcon } from './awards.ts'
import { LevelsDialog } from './levels-dialog.tsx'
import { StatisticsDialog } from './statistics-dialog.tsx'
import './puzzles.css'

interface ModeProps {
  name: string
  note: string
  icon: string
  colour: string
  onClick(): void
}

function Mode({ name, note, icon, colour, onClick }: ModeProps): VNode {
  return (
    <EntryButton
      name={name}
      note={note}
      picture={<Icon path={icon} size={28} />}
      style={{ '--face': colour }}
      onClick={onClick}
    />
  )
}

export function PuzzlesDialog({ game }: { game: Game }): VNode {
  const { dialogs, urlOf } = useShell()
  const { host } = game
  const progress = game.progress.state.value
  const [daily, streak] = [host.dailies.today.value, host.dailies.streak.value]
  const endless = countEndless(progress)
  const isDone = !host.dailies.isDue.value
  const dailyNote = [
    isDone ? 'Done' : formatDate(daily.date, { day: 'numeric', month: 'long' }),
    ...(streak > 0 ? [`${streak}-day streak`] : []),
  ]

  return (
    <Dialog title="Puzzles" columns>
      <HostedSection />
      <div class="modes">
        <Mode
          name="Today’s puzzle"
          note={dailyNote.join(' · ')}
          icon={isDone ? checkIcon : playIcon}
          colour={groupColour(0)}
          onClick={() => host.open(daily)}
        />
        <Mode
          name="Calendar"
          note="Every past puzzle, free"
          icon={calendarIcon}
          colour={groupColour(1)}
          onClick={() =>
            dialogs.open(<CalendarDialog host={host} isLost={([outcome]) => outcome === 'lost'} />)
          }
        />
        <Mode
          name="Levels"
          note={`${statisticsOf(progress).levelsWon} of ${LEVEL_COUNT} solved`}
          icon={starIcon}
          colour={groupColour(2)}
          onClick={() => dialogs.open(<LevelsDialog game={game} />)}
        />
        <Mode
          name="Endless"
          note={endless > 0 ? `${endless} played` : 'As many as you like'}
          icon={endlessIcon}
          colour={groupColour(3)}
          onClick={() => host.open(nextEndless(progress))}
        />
      </div>
      <div class="lx-row puzzle-actions">
        <MoreGamesButton />
        <Button icon={chartIcon} onClick={() => dialogs.open(<StatisticsDialog game={game} />)}>
          Statistics
        </Button>
        <LinkButton icon={editIcon} href={urlOf('maker/')}>
          Make a puzzle
        </LinkButton>
        <OpenFileButton open={host.open} />
        <MakerButton game={game} />
      </div>
    </Dialog>
  )
}
