import { Button } from '@lexicade/ui-kit/button'
import { ConfirmDialog } from '@lexicade/ui-kit/confirm-dialog'
import { useShell } from '@lexicade/ui-kit/context'
import { retryIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'

function NewPupilDialog({ game }: { game: Game }): VNode {
  const { route, content, result } = game.host.round.value
  const isLesson = route.kind === 'lesson'
  return (
    <ConfirmDialog
      title="New pupil?"
      cancel="Cancel"
      confirm="Start again"
      onConfirm={game.startNewPupil}
    >
      <p class="lesson-name">
        {isLesson ? 'The next pupil starts' : 'This clears the stars for'} “
        <bdi>{content.title}</bdi>”
        {isLesson ? '. To go back to your own answers, open the lesson again.' : ' on this device.'}
      </p>
      {result.value && (
        <p>
          Write your code down first: <br />
          <b>{result.value.code}</b>
        </p>
      )}
    </ConfirmDialog>
  )
}

export function NewPupilButton({ game }: { game: Game }): VNode {
  const { dialogs } = useShell()
  return (
    <Button icon={retryIcon} onClick={() => dialogs.open(<NewPupilDialog game={game} />)}>
      New pupil
    </Button>
  )
}
