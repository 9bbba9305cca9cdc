import type { ComponentChildren, VNode } from 'preact'
import { Button } from '../controls/button.tsx'
import { useShell } from './context.ts'
import { Dialog } from './dialog.tsx'

interface ProblemDialogProps {
  title: string
  /** What went wrong. */
  message: string
  /** Turns OK into Retry. */
  onRetry?(): void
  children?: ComponentChildren
}

export function ProblemDialog({ title, message, onRetry, children }: ProblemDialogProps): VNode {
  const { dialogs } = useShell()

  function dismiss(): void {
    dialogs.close()
    onRetry?.()
  }

  const action = (
    <Button variant="primary" autofocus onClick={dismiss}>
      {onRetry ? 'Retry' : 'OK'}
    </Button>
  )
  return (
    <Dialog title={title} actions={action}>
      <p role="alert">{message}</p>
      {children}
    </Dialog>
  )
}
