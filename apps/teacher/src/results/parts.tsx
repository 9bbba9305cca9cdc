import type { IsoDate } from '@lexicade/engine-core/calendar'
import { formatDate } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { ConfirmDialog } from '@lexicade/ui-kit/confirm-dialog'
import { useShell } from '@lexicade/ui-kit/context'
import { Icon } from '@lexicade/ui-kit/icon'
import { backIcon, downloadIcon, trashIcon } from '@lexicade/ui-kit/icons'
import { writeCsv } from '@lexicade/word-data/csv'
import { cloneElement, type ComponentChildren, type VNode } from 'preact'
import { useState } from 'preact/hooks'
import { hrefOf, type Route } from '../navigation/route.ts'
import { printIcon } from '../ui/icons.ts'
import { saveFile } from '../ui/save-file.ts'

const BANDS = { high: 80, middle: 50 }

export const shortDate = (date: IsoDate): string =>
  formatDate(date, { day: 'numeric', month: 'short' })

function bandOf(percent: number): string {
  if (percent >= BANDS.high) return 'high'
  return percent >= BANDS.middle ? 'middle' : 'low'
}

export function Score({ percent }: { percent: number }): VNode {
  return (
    <span class="score" data-band={bandOf(percent)}>
      {percent}%
    </span>
  )
}

export function Bar({ part, whole }: { part: number; whole: number }): VNode {
  return <span class="bar" style={{ '--filled': `${(100 * part) / (whole || 1)}%` }} />
}

interface HeadProps {
  title: string
  up?: { name: string; route: Route }
  children?: ComponentChildren
}

export function Head({ title, up, children }: HeadProps): VNode {
  return (
    <div class="record-head">
      <div>
        {up && (
          <a class="up" href={hrefOf(up.route)}>
            <Icon path={backIcon} size={18} />
            <bdi>{up.name}</bdi>
          </a>
        )}
        <h1 dir="auto">{title}</h1>
      </div>
      {children}
    </div>
  )
}

interface ListProps {
  rows: VNode[]
  /** How many show until the teacher asks for all. All are printed. */
  shown: number
  class: string
}

export function ShortList({ rows, shown, class: name }: ListProps): VNode {
  const [isOpen, setIsOpen] = useState(false)
  return (
    <>
      <ul class={name}>
        {rows.map((row, at) =>
          cloneElement(row, { class: isOpen || at < shown ? undefined : 'print-only' }),
        )}
      </ul>
      {rows.length > shown && (
        <Button variant="quiet" onClick={() => setIsOpen(!isOpen)}>
          {isOpen ? 'Show fewer' : `Show all ${rows.length}`}
        </Button>
      )}
    </>
  )
}

export function PrintButton(): VNode {
  return (
    <Button icon={printIcon} onClick={() => print()}>
      Print
    </Button>
  )
}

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
    <ConfirmDialog
      title="Delete for good?"
      cancel="Keep"
      confirm="Delete"
      icon={trashIcon}
      onConfirm={onDelete}
    >
      <p>
        {what} will be gone from this device. This cannot be undone. Backups that you made earlier
        keep their copies.
      </p>
    </ConfirmDialog>
  )
  return (
    <Button icon={trashIcon} onClick={() => dialogs.open(confirmation)}>
      {label}
    </Button>
  )
}
