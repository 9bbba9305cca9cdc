import { localDate } from '@lexicade/engine-core/calendar'
import { countOf, longDate } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { downloadProgress } from '@lexicade/ui-kit/download-progress'
import { downloadIcon, uploadIcon } from '@lexicade/ui-kit/icons'
import { saveTrouble } from '@lexicade/ui-kit/save-status'
import { TransferDialog } from '@lexicade/ui-kit/transfer-dialog'
import type { ReadonlySignal } from '@preact/signals'
import type { VNode } from 'preact'
import type { Library } from '../library/library.ts'

/** What the page needs in order to say whether a backup is due. */
export interface BackupStatus {
  resultCount: ReadonlySignal<number>
  /** The browser has granted persistent storage, so it will not evict the saves to free space. */
  isPersistent: ReadonlySignal<boolean>
}

interface BackupProps {
  library: Library
  backup: BackupStatus
}

function describeBackup(at: number | undefined, changes: readonly string[]): string {
  if (at === undefined) return 'Never backed up.'
  const date = longDate(localDate(new Date(at)))
  return `Last backed up on ${date}.${changes.length > 0 ? ` Since then: ${changes.join(' and ')}.` : ''}`
}

function describeStorage(isPersistent: boolean): string {
  if (saveTrouble.value)
    return 'This browser cannot store your latest work: only a backup will keep it.'
  const where = `Your work is kept in this browser only, under ${location.host}.`
  if (window.top !== window) {
    return `${where} Inside another site’s page, it may last for this visit only.`
  }
  return isPersistent
    ? `${where} Clearing its data deletes it, and Safari may after seven days without a visit.`
    : `${where} The browser may delete it: Safari does after seven days without a visit, and a guest profile when it closes.`
}

export function BackupPanel({ library, backup }: BackupProps): VNode {
  const shell = useShell()
  const { at, results = 0 } = library.lastBackup.state.value
  const changed = library.mine.value.filter(({ editedAt }) => editedAt > (at ?? 0)).length
  const added = backup.resultCount.value - results
  const changes = [
    ...(changed > 0 ? [countOf(changed, 'changed item')] : []),
    ...(added > 0 ? [countOf(added, 'new result')] : []),
  ]
  const noteBackup = (): void =>
    library.lastBackup.update(() => ({ at: Date.now(), results: backup.resultCount.peek() }))

  function backUp(): void {
    downloadProgress(shell)
    noteBackup()
  }

  return (
    <section class="panel toolbar backup" aria-label="Backup">
      <div class="spacer">
        <p role="status">
          <b>{describeBackup(at, changes)}</b>
        </p>
        <p class="lx-note">{describeStorage(backup.isPersistent.value)}</p>
      </div>
      <div class="lx-row">
        <Button
          variant={changes.length > 0 ? 'primary' : 'plain'}
          icon={downloadIcon}
          onClick={backUp}
        >
          Back up now
        </Button>
        <Button
          icon={uploadIcon}
          onClick={() => shell.dialogs.open(<TransferDialog onSaveFile={noteBackup} />)}
        >
          Restore or move my work
        </Button>
      </div>
    </section>
  )
}
