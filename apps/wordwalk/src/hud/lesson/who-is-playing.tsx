import { IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { PupilDialog } from '@lexicade/ui-kit/pupil-dialog'
import type { PupilId } from '@lexicade/ui-kit/pupils'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { deleteWork, nameOf, nextPupilId } from '../../play/lesson/pupils.ts'
import type { LessonProps } from './props.ts'
import { dueDecks, ReviewDialog } from './review-dialog.tsx'

const pupilIcon = 'M12 4a4 4 0 100 8 4 4 0 000-8zM4.5 20c.6-3.3 3.6-5 7.5-5s6.9 1.7 7.5 5'

function WhoIsPlaying({ game, lesson, newId }: LessonProps & { newId: PupilId }): VNode {
  const { dialogs, today } = useShell()
  const { host, saves } = game
  const { route } = host.round.peek()

  async function choose(pupil: PupilId): Promise<void> {
    if (route.kind !== 'lesson') return
    await host.redirect({ kind: 'lesson', fragment: route.fragment, pupil })
    const offersReview =
      !lesson.course.options.mode && dueDecks(saves, pupil, today.peek()).length > 0
    if (offersReview) dialogs.open(<ReviewDialog game={game} pupil={pupil} />)
  }

  function remove(pupil: PupilId): void {
    deleteWork(saves, pupil)
    if (pupil === lesson.pupil && route.kind === 'lesson') {
      void host.redirect({ kind: 'lesson', fragment: route.fragment, pupil: newId })
    }
  }

  const unnamed = lesson.earlierPupils.filter((pupil) => nameOf(saves, pupil) === undefined)
  return (
    <PupilDialog
      pupils={saves.pupils}
      unnamed={unnamed}
      newId={newId}
      onChoose={choose}
      onRemove={remove}
    />
  )
}

/** A new pupil's lesson is already waiting behind the question, so closing it takes nobody's answers. */
export function useWhoIsPlaying(props: LessonProps): void {
  const { dialogs } = useShell()
  const { lesson } = props
  useLayoutEffect(() => {
    if (!lesson.isPupilKnown) dialogs.open(<WhoIsPlaying {...props} newId={lesson.pupil} />)
  }, [lesson])
}

export function NewPupilButton(props: LessonProps): VNode {
  const { dialogs } = useShell()
  const { game, lesson } = props
  // The present pupil may have played since the lesson loaded, and must be able to come back.
  const earlierPupils = [...new Set([...lesson.earlierPupils, lesson.pupil])]
  const ask = (): void =>
    dialogs.open(
      <WhoIsPlaying
        {...props}
        lesson={{ ...lesson, earlierPupils }}
        newId={nextPupilId(game.saves)}
      />,
    )
  return <IconButton label="New pupil" icon={pupilIcon} onClick={ask} />
}
