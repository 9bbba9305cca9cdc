import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { downloadIcon, trashIcon } from '@lexicade/ui-kit/icons'
import { writeCsv } from '@lexicade/word-data/csv'
import type { VNode } from 'preact'
import { ConfirmDeletion } from '../ui/confirm-deletion.tsx'
import { saveFile } from '../ui/save-file.ts'

export function CsvButton({
  title,
  table,
}: {
  title: string
  table(): (string | number)[][]
}): VNode {
  const { dialogs } = useShell()
  // `openLoaded` offers Retry if the writer does not download.
  const save = (): Promise<void> =>
    dialogs.openLoaded(async () => void saveFile(title, 'csv', await writeCsv(table())))
  return (
    <Button icon={downloadIcon} onClick={save}>
      Save CSV
    </Button>
  )
}

interface DeleteProps {
  label: string
  /** Such as `Ana and 3 results`. */
  what: string
  onDelete(): void
}

export function DeleteButton({ label, what, onDelete }: DeleteProps): VNode {
  const { dialogs } = useShell()
  const confirmation = (
    <ConfirmDeletion title="Delete for good?" onDelete={onDelete}>
      {what} will be gone from this device. This cannot be undone. Backups that you made earlier
      keep their copies.
    </ConfirmDeletion>
  )
  return (
    <Button icon={trashIcon} onClick={() => dialogs.open(confirmation)}>
      {label}
    </Button>
  )
}
