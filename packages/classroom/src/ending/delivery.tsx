import { Button, IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { copyIcon, retryIcon, shareIcon } from '@lexicade/ui-kit/icons'
import { copyText } from '@lexicade/ui-kit/share'
import { resultLink } from '@lexicade/word-data/result'
import type { VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import type { Lms } from '../lms/connect.ts'
import { resultCodeOf } from '../material/course.ts'
import { canHandIn, stampResult, type FinishedRound } from './hand-in.ts'

function ReplayNote(): VNode {
  return <p class="ending-note">This was a replay. Your first result stands.</p>
}

function Code({
  round: { assignment, results },
  label,
}: {
  round: FinishedRound
  label: string
}): VNode {
  const shell = useShell()
  const code = resultCodeOf(assignment.course, results) ?? ''
  return (
    <div class="ending-code">
      <p>
        {label} <code>{code}</code>
      </p>
      <IconButton
        label="Copy code"
        icon={copyIcon}
        variant="quiet"
        onClick={() => copyText(shell, code)}
      />
    </div>
  )
}

function ToLms({ round, lms }: { round: FinishedRound; lms: Lms }): VNode {
  const [isSent, setSent] = useState(true)
  const send = (): void => setSent(lms.report(round.assignment.course, round.results))
  useLayoutEffect(send, [])
  if (isSent) return <p class="ending-note">Your result has gone to your course.</p>
  return (
    <div class="ending-ticket">
      <p role="alert">Your result could not be sent to your course.</p>
      {lms.pupil !== undefined && (
        <Button icon={retryIcon} onClick={send}>
          Retry
        </Button>
      )}
      <Code round={round} label="Give your teacher this code:" />
    </div>
  )
}

function ToTeacher({ round }: { round: FinishedRound }): VNode {
  const shell = useShell()
  const { site, dialogs, today } = shell
  const load = async (): Promise<VNode> =>
    (await import('./hand-in-dialog.tsx')).createHandInDialog(shell, round)

  useLayoutEffect(() => {
    const result = stampResult(round, site.id, today.peek())
    // The page that holds the frame chose the material, and may be on any origin.
    if (parent !== window)
      parent.postMessage({ type: 'lexicade:result', version: resultLink.version, result }, '*')
  }, [])

  return (
    <div class="ending-ticket">
      <Button variant="primary" icon={shareIcon} onClick={() => dialogs.openLoaded(load)}>
        Hand in
      </Button>
      {round.play === 'first' ? <Code round={round} label="On paper:" /> : <ReplayNote />}
    </div>
  )
}

/** How a finished round's result reaches the teacher. */
export function Delivery({ round }: { round: FinishedRound }): VNode | null {
  const {
    assignment: { lms },
    play,
  } = round
  if (play === 'test') return <p class="ending-note">Test play: a pupil hands in here.</p>
  if (!canHandIn(round)) return null
  if (!lms) return <ToTeacher round={round} />
  return play === 'first' ? <ToLms round={round} lms={lms} /> : <ReplayNote />
}
