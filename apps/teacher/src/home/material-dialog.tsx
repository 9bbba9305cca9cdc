import { Button, LinkButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { copyIcon, editIcon, trashIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { DeleteDialog } from '../editor/delete-dialog.tsx'
import type { Organiser } from '../library/organiser.ts'
import { goTo, hrefOf } from '../navigation/route.ts'
import { PlayLink, useFragment, type ShareProps } from '../share/play-link.tsx'
import { ShareDialog } from '../share/share-dialog.tsx'
import { printIcon, qrIcon } from '../ui/icons.ts'
import { MaterialPreview } from '../ui/material-preview.tsx'

export function MaterialDialog({
  organiser,
  ...props
}: ShareProps & { organiser: Organiser }): VNode {
  const { dialogs } = useShell()
  const { id, isReady, material } = props.playable
  const fragment = useFragment(props)
  const edit = (): void => goTo({ screen: 'edit', id: isReady ? props.library.add(material) : id })

  function organise(action: 'duplicate' | 'remove'): void {
    dialogs.closeAll()
    organiser[action]([id])
  }

  const confirmDelete = (): void =>
    dialogs.open(<DeleteDialog name={`“${material.title}”`} onDelete={() => organise('remove')} />)

  const actions = (
    <>
      <PlayLink material={material} fragment={fragment} />
      <Button
        variant="primary"
        icon={qrIcon}
        onClick={() => dialogs.open(<ShareDialog {...props} />)}
      >
        Share
      </Button>
    </>
  )
  return (
    <Dialog title={material.title} size="wide" actions={actions}>
      <div class="tool-grid">
        <Button icon={editIcon} onClick={edit}>
          {isReady ? 'Edit a copy' : 'Edit'}
        </Button>
        <LinkButton icon={printIcon} href={hrefOf({ screen: 'worksheet', id })}>
          Worksheet
        </LinkButton>
        {!isReady && (
          <>
            <Button icon={copyIcon} onClick={() => organise('duplicate')}>
              Duplicate
            </Button>
            <Button icon={trashIcon} onClick={confirmDelete}>
              Delete
            </Button>
          </>
        )}
      </div>
      <MaterialPreview material={material} />
    </Dialog>
  )
}
