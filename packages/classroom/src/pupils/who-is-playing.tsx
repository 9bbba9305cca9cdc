import { IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import type { Assignment } from '../material/assignment.ts'
import { PupilDialog } from './pupil-dialog.tsx'
import type { PupilId } from './pupils.ts'

const pupilIcon = 'M12 4a4 4 0 100 8 4 4 0 000-8zM4.5 20c.6-3.3 3.6-5 7.5-5s6.9 1.7 7.5 5'
const NO_LMS =
  'Your course did not answer, so your result cannot go to it. You will get a code for your teacher.'

interface WhoIsPlayingProps {
  assignment: Assignment
  /** Open the same material for this pupil, with the host's `redirect`. */
  onChoose(pupil: PupilId): void
}

function WhoIsPlaying({
  assignment,
  newId,
  onChoose,
}: WhoIsPlayingProps & { newId: PupilId }): VNode {
  const { register, pupil: present, earlierPupils } = assignment
  // The present pupil may have played since the round loaded, and must be able to come back.
  const played = new Set([...earlierPupils, present].filter((pupil) => pupil !== newId))
  const unnamed = [...played].filter((pupil) => register.nameOf(pupil) === undefined)

  function remove(pupil: PupilId): void {
    register.deleteWork(pupil)
    if (pupil === present) onChoose(newId)
  }

  return (
    <PupilDialog
      pupils={register.pupils}
      unnamed={unnamed}
      newId={newId}
      onChoose={onChoose}
      onRemove={remove}
    />
  )
}

/**
 * Hands the device to another pupil. It also asks who is playing when a round opens for an unknown
 * one. Their round is already waiting behind the question, so closing it takes nobody's answers.
 */
export function PupilButton(props: WhoIsPlayingProps): VNode | null {
  const { dialogs, messages } = useShell()
  const { assignment } = props
  const ask = (newId: PupilId): void => dialogs.open(<WhoIsPlaying {...props} newId={newId} />)
  useLayoutEffect(() => {
    if (!assignment.isPupilKnown) ask(assignment.pupil)
  }, [assignment])
  const { lms } = assignment
  useLayoutEffect(() => {
    if (lms && lms.pupil === undefined) messages.notice(NO_LMS)
  }, [lms])
  if (lms?.pupil !== undefined) return null
  const newId = (): PupilId => Math.max(assignment.register.newId(), assignment.pupil + 1)
  return <IconButton label="New pupil" icon={pupilIcon} onClick={() => ask(newId())} />
}
