import { Button } from '@lexicade/ui-kit/button'
import { ConfirmDialog } from '@lexicade/ui-kit/confirm-dialog'
import { useShell } from '@lexicade/ui-kit/context'
import { retryIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Conversation } from '../quiz/conversation.ts'

interface NewPupilProps {
  conversation: Pick<Conversation, 'quiz' | 'restart'>
}

function NewPupilDialog({ conversation }: NewPupilProps): VNode {
  const { dialogs } = useShell()
  const { title, result, pupils } = conversation.quiz.value

  function restart(): void {
    dialogs.closeAll()
    conversation.restart()
  }

  return (
    <ConfirmDialog title="New pupil?" cancel="Cancel" confirm="Start again" onConfirm={restart}>
      <p class="lesson-name">
        {pupils ? 'The next pupil starts' : 'This clears the stars for'} “<bdi>{title}</bdi>”
        {pupils ? '. To go back to your own answers, open the lesson again.' : ' on this device.'}
      </p>
      {result?.value && (
        <p>
          Write your code down first: <br />
          <b>{result.value.code}</b>
        </p>
      )}
    </ConfirmDialog>
  )
}

export function NewPupilButton({ conversation }: NewPupilProps): VNode {
  const { dialogs } = useShell()
  return (
    <Button
      icon={retryIcon}
      onClick={() => dialogs.open(<NewPupilDialog conversation={conversation} />)}
    >
      New pupil
    </Button>
  )
}
