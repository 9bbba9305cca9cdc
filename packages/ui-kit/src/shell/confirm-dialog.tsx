import type { ComponentChildren, VNode } from 'preact'
import { Button } from '../controls/button.tsx'
import { useShell } from './context.ts'
import { Dialog } from './dialog.tsx'

interface ConfirmDialogProps {
  title: string
  /** The two buttons' labels. */
  confirm: string
  cancel: string
  icon?: string
  /** Which button stands out and takes Enter. Leave it on `cancel` wherever something could be lost. */
  focus?: 'cancel' | 'confirm'
  /** Runs after the dialog has closed. */
  onConfirm(): void
  /** In place of closing this dialog alone. */
  onCancel?(): void
  children: ComponentChildren
}

export function ConfirmDialog({ focus = 'cancel', ...props }: ConfirmDialogProps): VNode {
  const { dialogs } = useShell()

  function confirm(): void {
    dialogs.close()
    props.onConfirm()
  }

  const suggested = { variant: 'primary', autofocus: true } as const
  const actions = (
    <>
      <Button {...(focus === 'cancel' && suggested)} onClick={props.onCancel ?? dialogs.close}>
        {props.cancel}
      </Button>
      <Button {...(focus === 'confirm' && suggested)} icon={props.icon} onClick={confirm}>
        {props.confirm}
      </Button>
    </>
  )
  return (
    <Dialog title={props.title} actions={actions}>
      {props.children}
    </Dialog>
  )
}
