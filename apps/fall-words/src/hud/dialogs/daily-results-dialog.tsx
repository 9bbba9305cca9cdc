import type { DailyRoute } from '@lexicade/engine-core/route'
import { longDate } from '@lexicade/engine-core/wording'
import { Button, IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { Figures } from '@lexicade/ui-kit/figures'
import { calendarIcon, retryIcon, shareIcon } from '@lexicade/ui-kit/icons'
import { NextDaily } from '@lexicade/ui-kit/next-daily'
import { shareText } from '@lexicade/ui-kit/share'
import type { VNode } from 'preact'
import type { Game } from '../../game.ts'
import { describeTries } from '../../rules/daily-result.ts'
import { dailyShareText } from '../../rules/daily-share.ts'
import { triesIn } from '../../rules/daily.ts'
import { placeOf } from '../../view/place-of.ts'
import { Postcard } from '../postcard.tsx'
import { DailyDialog } from './daily-dialog.tsx'
import './results-dialog.css'

export function DailyResultsDialog({ game, route }: { game: Game; route: DailyRoute }): VNode {
  const shell = useShell()
  const { host, saves } = game
  const state = game.round.peek().state.peek()
  const tries = triesIn(state)
  const first = saves.dailies.state.value[route.date] ?? { tries }
  const isReplay = route.play === 'replay'

  async function share(): Promise<void> {
    const link = shell.urlOf(await host.linkTo(route))
    await shareText(shell, `${dailyShareText(route.date, first)}\n${link}`)
  }

  const actions = (
    <>
      <IconButton label="Play again" icon={retryIcon} onClick={host.replay} />
      <IconButton
        label="Calendar"
        icon={calendarIcon}
        onClick={() => shell.dialogs.open(<DailyDialog game={game} />)}
      />
      <Button variant="primary" icon={shareIcon} autofocus onClick={share}>
        Share
      </Button>
    </>
  )
  return (
    <Dialog
      title={isReplay ? 'Replay finished' : 'Delivered!'}
      actions={actions}
      columns
      class="result daily-result"
    >
      <Postcard place={placeOf(route)}>
        <h3>{state.drops[0]?.line.text}</h3>
        <small>{longDate(route.date)}</small>
      </Postcard>
      <div class="lx-stack">
        <Figures
          of={{
            [tries === 1 ? 'Try' : 'Tries']: tries,
            'Day streak': host.dailies.streak.value,
            'Best streak': host.dailies.bestStreak.value,
          }}
        />
        {isReplay && (
          <p class="lx-note">Your first result stands: {describeTries(first).toLowerCase()}.</p>
        )}
        <NextDaily />
      </div>
    </Dialog>
  )
}
