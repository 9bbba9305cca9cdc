import { localDate } from '@lexicade/engine-core/calendar'
import { formatDate } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { EntryButton } from '@lexicade/ui-kit/entry-button'
import { playIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import type { Game } from '../game.ts'
import type { Quiz } from '../rules/quiz.ts'
import { attemptsAt, type Attempt } from '../save.ts'

function describeAttempt({ state }: Attempt, quiz: Quiz): string {
  const result = quiz.resultOf(state)
  return result
    ? `Finished: ${result.rightFirstTime} of ${result.total} right first time`
    : `Answered ${state.firstTries.length} of ${quiz.length}`
}

function describeStart({ startedAt }: Attempt): string {
  if (startedAt === 0) return 'I played before'
  const start = new Date(startedAt)
  const isToday = localDate(start) === localDate(new Date())
  const day = isToday
    ? 'today'
    : `on ${formatDate(localDate(start), { day: 'numeric', month: 'long' })}`
  return `I started ${day} at ${start.toLocaleTimeString('en-GB', { timeStyle: 'short' })}`
}

/** The new pupil's lesson is already waiting behind it, so closing it takes nobody's answers. */
function WhoIsPlayingDialog({
  game: { host },
  attempts,
}: {
  game: Game
  attempts: Attempt[]
}): VNode {
  const { dialogs } = useShell()
  const { route, content: quiz } = host.round.value
  const resume = ({ key }: Attempt): void =>
    void (route.kind === 'lesson' && host.open({ ...route, attempt: key }))

  return (
    <Dialog title="Who is playing?">
      <p class="lesson-name">
        Someone has played “<bdi>{quiz.title}</bdi>” on this device.
      </p>
      <Button variant="primary" icon={playIcon} autofocus onClick={dialogs.close}>
        I’m a new pupil
      </Button>
      <p>Was it you? Go back to your answers:</p>
      {attempts.map((attempt) => (
        <EntryButton
          key={attempt.startedAt}
          name={describeStart(attempt)}
          note={describeAttempt(attempt, quiz)}
          onClick={() => resume(attempt)}
        />
      ))}
    </Dialog>
  )
}

/** Asks whenever a lesson that has been played here opens for a pupil who has not been chosen. */
export function useWhoIsPlaying(game: Game): void {
  const { dialogs } = useShell()
  const round = game.host.round.value
  useLayoutEffect(() => {
    const { route, content: quiz } = round
    if (route.kind !== 'lesson' || route.play !== 'first' || route.attempt) return
    const attempts = attemptsAt(game.lessons.state.peek(), quiz.id).filter(({ state }) =>
      quiz.fits(state),
    )
    const isUnknown = attempts.length > 0 && !attempts.some(({ key }) => key === round.key)
    if (isUnknown) dialogs.open(<WhoIsPlayingDialog game={game} attempts={attempts} />)
  }, [round])
}
