import { localDate } from '@lexicade/engine-core/calendar'
import type { Dispose } from '@lexicade/engine-core/listen'
import { formatDate } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { useShell, type Shell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { EntryButton } from '@lexicade/ui-kit/entry-button'
import { playIcon } from '@lexicade/ui-kit/icons'
import { effect } from '@preact/signals'
import type { VNode } from 'preact'
import type { Conversation } from '../quiz/conversation.ts'
import type { Attempt, Pupils } from '../quiz/quiz.ts'

function describeAttempt({ answered, total, result }: Attempt): string {
  return result
    ? `Finished: ${result.rightFirstTime} of ${total} right first time`
    : `Answered ${answered} of ${total}`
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
function WhoIsPlayingDialog({ title, pupils }: { title: string; pupils: Pupils }): VNode {
  const { dialogs } = useShell()

  function resume({ startedAt }: Attempt): void {
    pupils.current.value = startedAt
    dialogs.close()
  }

  return (
    <Dialog title="Who is playing?">
      <p class="lesson-name">
        Someone has played “<bdi>{title}</bdi>” on this device.
      </p>
      <Button variant="primary" icon={playIcon} autofocus onClick={dialogs.close}>
        I’m a new pupil
      </Button>
      <p>Was it you? Go back to your answers:</p>
      {pupils.attempts.value.map((attempt) => (
        <EntryButton
          key={attempt.startedAt}
          name={describeStart(attempt)}
          note={describeAttempt(attempt)}
          onClick={() => resume(attempt)}
        />
      ))}
    </Dialog>
  )
}

/**
 * Asks whenever a lesson opens that has been played here. Only a reload in the middle of one goes
 * straight on, with the pupil that the tab's history remembers.
 */
export function askWhoIsPlaying(dialogs: Shell['dialogs'], conversation: Conversation): void {
  let stopRemembering: Dispose | undefined
  let question: VNode | undefined
  let fragment: string | undefined

  // Following the link that is already open loads nothing, and changes no hash.
  addEventListener('popstate', () => {
    if (location.hash !== fragment) return
    history.replaceState(null, '')
    conversation.begin(conversation.quiz.peek())
  })

  conversation.onEvent((event) => {
    if (event.type !== 'began') return
    fragment = location.hash
    stopRemembering?.()
    // Back or another link has left it asking about the wrong lesson.
    if (question && dialogs.stack.peek().at(-1)?.content === question) dialogs.close()
    const { pupils, title } = event.quiz
    if (!pupils) return
    const attempts = pupils.attempts.peek()
    const own = attempts.find(({ startedAt }) => startedAt === history.state?.startedAt)
    if (own && !own.result) pupils.current.value = own.startedAt
    else if (attempts.length > 0) {
      conversation.restart()
      question = <WhoIsPlayingDialog title={title} pupils={pupils} />
      dialogs.open(question)
    }
    stopRemembering = effect(() => history.replaceState({ startedAt: pupils.current.value }, ''))
  })
}
