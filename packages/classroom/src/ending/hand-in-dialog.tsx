import { encodeLink } from '@lexicade/engine-core/link'
import type { Shell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { LinkDialog } from '@lexicade/ui-kit/link-dialog'
import { resultLink } from '@lexicade/word-data/result'
import type { VNode } from 'preact'
import { teacherUrl } from '../hosted/hosting.ts'
import { NameForm } from '../pupils/name-form.tsx'
import { stampResult, type FinishedRound } from './hand-in.ts'

/** The result as a link and a QR code. A pupil who has given no name is asked for one first. */
export async function createHandInDialog(shell: Shell, round: FinishedRound): Promise<VNode> {
  const { site, dialogs, today } = shell
  const { register, pupil: id } = round.assignment
  const result = stampResult(round, site.id, today.peek())

  function giveName(name: string): void {
    register.pupils.update((all) => [...all, { id, name }])
    dialogs.close()
    void dialogs.openLoaded(() => createHandInDialog(shell, round))
  }

  if (result.pupil === '') {
    // No name counts as taken: this may be a known pupil who closed the first question.
    return (
      <Dialog title="Hand in">
        <NameForm pupils={[]} action="Next" isRequired onName={giveName} />
      </Dialog>
    )
  }
  const url = teacherUrl(shell) + (await encodeLink(resultLink, result))
  return (
    <LinkDialog title="Hand in" url={url}>
      <p>
        Show this to your teacher, or send them the link. It holds the name{' '}
        <b dir="auto">{result.pupil}</b> and your answers
        {result.attempt > 1 && `, marked as attempt ${result.attempt}`}.
      </p>
    </LinkDialog>
  )
}
