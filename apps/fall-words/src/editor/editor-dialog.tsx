import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import type { ComponentProps, VNode } from 'preact'
import './editor-dialog.css'

/** Each change in it is kept at once, so it has only a Done. */
export function EditorDialog(props: Omit<ComponentProps<typeof Dialog>, 'actions'>): VNode {
  const { dialogs } = useShell()
  const done = (
    <Button variant="primary" onClick={dialogs.close}>
      Done
    </Button>
  )
  return <Dialog {...props} actions={done} />
}
