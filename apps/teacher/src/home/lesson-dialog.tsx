import { Button, LinkButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { editIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { printIcon, qrIcon } from '../icons.ts'
import { QuestionList } from '../question-list.tsx'
import { goTo, hrefOf } from '../route.ts'
import { ExportButton } from '../share/export-button.tsx'
import { PlayLink, type LessonProps } from '../share/play-link.tsx'
import { ShareDialog } from '../share/share-dialog.tsx'

export function LessonDialog({ library, playable }: LessonProps): VNode {
  const { dialogs } = useShell()
  const { id, isReady, lesson } = playable

  function edit(): void {
    goTo({ screen: 'edit', id: isReady ? library.drafts.create(lesson) : id })
  }

  const actions = (
    <>
      <PlayLink library={library} playable={playable} />
      <Button
        variant="primary"
        icon={qrIcon}
        onClick={() => dialogs.open(<ShareDialog library={library} playable={playable} />)}
      >
        Share
      </Button>
    </>
  )
  return (
    <Dialog title={lesson.title} size="wide" actions={actions}>
      <div class="lesson-tools">
        <Button icon={editIcon} onClick={edit}>
          {isReady ? 'Edit a copy' : 'Edit'}
        </Button>
        <LinkButton icon={printIcon} href={hrefOf({ screen: 'worksheet', id })}>
          Worksheet
        </LinkButton>
        <ExportButton library={library} playable={playable} format="csv">
          Save CSV
        </ExportButton>
        <ExportButton library={library} playable={playable} format="json">
          Save JSON
        </ExportButton>
      </div>
      <QuestionList questions={lesson.questions} />
    </Dialog>
  )
}
