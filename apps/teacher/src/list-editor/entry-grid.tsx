import { useShell } from '@lexicade/ui-kit/context'
import { LIST_LIMITS } from '@lexicade/word-data/word-list'
import type { VNode } from 'preact'
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks'
import { isLinkText } from '../import/catch-imports.ts'
import { TEXT_FIELDS } from '../model/list-draft.ts'
import { BLANK_ENTRY, type Cell } from '../model/list-edits.ts'
import { isManyCells } from '../model/paste-cells.ts'
import { cellOf, createKeyHandler } from './grid-keys.ts'
import { GridRow, LABELS, type RowProps } from './grid-row.tsx'
import type { Grid } from './grid.ts'
import { pasteInto } from './paste.ts'
import './entry-grid.css'

/** Gives a row the same element while its props are the same, so that Preact skips it. */
function useRowCache(): (props: RowProps) => VNode {
  const cache = useRef<{ props: RowProps; element: VNode }[]>([]).current
  return (props) => {
    const last = cache[props.row]
    const keys = Object.keys(props) as (keyof RowProps)[]
    if (last && keys.every((key) => last.props[key] === props[key])) return last.element
    const element = <GridRow key={props.row} {...props} />
    cache[props.row] = { props, element }
    return element
  }
}

export function EntryGrid({ grid }: { grid: Grid }): VNode {
  const { messages, tryOrExplain } = useShell()
  const { draft, selection } = grid.drafts
  const { lang, meaningLang = lang, entries } = draft.value
  const active = selection.value
  const rowCount = Math.min(Math.max(entries.length, active ?? 0) + 1, LIST_LIMITS.entries)
  const element = useRef<HTMLOListElement>(null)
  const onKeyDown = useMemo(() => createKeyHandler(grid), [grid])
  const renderRow = useRowCache()

  function focus(cell: Cell | undefined): void {
    const selector = cell && `[data-row="${cell.row}"] [data-field="${cell.field}"]`
    const target = selector && element.current?.querySelector<HTMLElement>(selector)
    if (!target) return
    target.focus()
    if (target instanceof HTMLTextAreaElement) target.selectionStart = target.value.length
  }

  useLayoutEffect(() => focus(grid.focusRequest.peek()), [grid.focusRequest.value])

  // Undo goes back to the row of its change, and the focus follows.
  useLayoutEffect(() => {
    const cell = cellOf(document.activeElement)
    if (cell && active !== undefined && cell.row !== active) focus({ ...cell, row: active })
  }, [active])

  function onPaste(event: ClipboardEvent): void {
    const cell = cellOf(event.target)
    const text = event.clipboardData?.getData('text/plain') ?? ''
    if (!cell || !/[\t\r\n]/.test(text) || isLinkText(text)) return
    event.preventDefault()
    // A spreadsheet ends even one cell with a line end, which the box would keep.
    if (!isManyCells(text)) return void document.execCommand('insertText', false, text.trimEnd())
    void tryOrExplain(() => pasteInto(grid, cell, text, messages), 'Nothing was pasted')
  }

  return (
    <div class="entry-grid">
      <div class="grid-row grid-head" aria-hidden="true">
        <span class="row-number" />
        {TEXT_FIELDS.map((field) => (
          <span key={field} class={`cell-${field}`}>
            {LABELS[field]}
          </span>
        ))}
        <span class="cell-picture">Picture</span>
      </div>
      <ol
        ref={element}
        aria-label="Words"
        onKeyDown={onKeyDown}
        onPaste={onPaste}
        onFocusIn={({ target }) => (selection.value = cellOf(target)?.row ?? active)}
      >
        {Array.from({ length: rowCount }, (_, row) => {
          const entry = entries[row] ?? BLANK_ENTRY
          return renderRow({ grid, row, entry, isActive: row === active, lang, meaningLang })
        })}
      </ol>
    </div>
  )
}
