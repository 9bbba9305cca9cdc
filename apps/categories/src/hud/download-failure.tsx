import { ProblemDialog } from '@lexicade/ui-kit/problem-dialog'
import type { VNode } from 'preact'

export function DownloadFailure({ retry }: { retry(): void }): VNode {
  return (
    <ProblemDialog
      title="That puzzle did not arrive"
      message="It could not be downloaded. Check your connection. Your progress is safe."
      onRetry={retry}
    />
  )
}
