import { IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { formatRunOptions } from '@lexicade/word-data/run-options'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import type { Assignment } from '../material/assignment.ts'
import type { MaterialRoute } from '../material/route.ts'
import { PupilDialog } from './pupil-dialog.tsx'
import { courseIdIn, pupilIn, type PupilId } from './pupils.ts'

const pupilIcon = 'M12 4a4 4 0 100 8 4 4 0 000-8zM4.5 20c.6-3.3 3.6-5 7.5-5s6.9 1.7 7.5 5'
const NO_LMS =
  'Your course did not answer, so your result cannot go to it. You will get a code for your teacher.'

interface WhoIsPlayingProps {
  assignment: Assignment
  /** The host's `redirect`, to the same material for another pupil. */
  onChoose(route: MaterialRoute): unknown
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

  /** One pupil's practice shows their mistakes, so anyone else gets the whole material. */
  function choose(pupil: PupilId): void {
    const { course, fragment } = assignment
    const hasBegun = register.work
      .read()
      .some(([key]) => courseIdIn(key) === course.id && pupilIn(key) === pupil)
    const options = hasBegun ? course.options : { ...course.options, only: undefined }
    onChoose({ kind: 'material', fragment: fragment + formatRunOptions(options), pupil })
  }

  function remove(pupil: PupilId): void {
    register.deleteWork(pupil)
    if (pupil === present) choose(newId)
  }

  return (
    <PupilDialog
      pupils={register.pupils}
      unnamed={unnamed}
      newId={newId}
      onChoose={choose}
      onRemove={assignment.course.options.mode === 'test' ? undefined : remove}
    />
  )
}

/**
 * Hands the device to another pupil. It also asks who is playing when a round opens for an unknown
 * one. A new, nameless pupil's round is already open behind the question, for whoever closes it.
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
