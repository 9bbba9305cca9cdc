import { LIST_LIMITS } from '@lexicade/word-data/word-list'
import { FIELDS, type Field } from '../model/list-draft.ts'
import type { Cell } from '../model/list-edits.ts'
import type { Grid, RowAction } from './grid.ts'

/** A text box that is taller than this many of its own lines has wrapped. */
const WRAPPED_HEIGHT = 2.6

/** The cell that an event happened in, from the `data-row` and `data-field` around its target. */
export function cellOf(target: EventTarget | null): Cell | undefined {
  if (!(target instanceof HTMLElement)) return undefined
  const row = target.closest<HTMLElement>('[data-row]')?.dataset.row
  const field = FIELDS.find((each) => each === target.dataset.field)
  return row && field ? { row: Number(row), field } : undefined
}

function shortcutOf({
  key,
  altKey,
  ctrlKey,
  metaKey,
  shiftKey,
}: KeyboardEvent): RowAction | undefined {
  if (altKey && key === 'ArrowUp') return 'up'
  if (altKey && key === 'ArrowDown') return 'down'
  if (!ctrlKey && !metaKey) return undefined
  if (key === 'Enter') return 'insert'
  return shiftKey && key === 'Backspace' ? 'delete' : undefined
}

/** An arrow leaves a text box only when it has no further to go inside it. */
function leavesBox(box: EventTarget | null, key: string): boolean {
  if (!(box instanceof HTMLTextAreaElement)) return true
  const { selectionStart, selectionEnd, value } = box
  const style = getComputedStyle(box)
  const isVertical = key === 'ArrowUp' || key === 'ArrowDown'
  const isOneLine = box.scrollHeight < WRAPPED_HEIGHT * parseFloat(style.lineHeight)
  if (isVertical && isOneLine) return true
  const isBackward =
    key === 'ArrowUp' || key === (style.direction === 'rtl' ? 'ArrowRight' : 'ArrowLeft')
  return isBackward ? selectionEnd === 0 : selectionStart === value.length
}

const STEPS: Partial<Record<string, [down: number, across: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
}

/** A spreadsheet's keys. After a run of Tabs, Enter goes to the column where the run began. */
export function createKeyHandler(grid: Grid): (event: KeyboardEvent) => void {
  let run: { start: Field; row: number } | undefined

  function destinationOf(event: KeyboardEvent, { row, field }: Cell): Cell | undefined {
    if (event.key === 'Enter') {
      const start = run?.row === row ? run.start : field
      return field === 'picture' ? undefined : { row: row + 1, field: start }
    }
    const [down, across] = STEPS[event.key] ?? []
    if (down === undefined || across === undefined) return undefined
    const next = FIELDS[FIELDS.indexOf(field) + across]
    return next && leavesBox(event.target, event.key) ? { row: row + down, field: next } : undefined
  }

  return (event) => {
    const cell = cellOf(event.target)
    // An input method uses Enter and the arrows itself. Safari marks its last key with 229 alone.
    if (!cell || event.isComposing || event.keyCode === 229) return
    const action = shortcutOf(event)
    if (action) {
      event.preventDefault()
      const field = action === 'insert' ? 'term' : cell.field
      return grid.focus({ row: grid.act(action, cell.row), field })
    }
    if (event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return
    if (event.key === 'Tab' && run?.row !== cell.row) run = { start: cell.field, row: cell.row }
    const to = destinationOf(event, cell)
    if (!to) return
    event.preventDefault()
    run = undefined
    const lastRow = Math.min(grid.drafts.draft.peek().entries.length, LIST_LIMITS.entries - 1)
    if (to.row >= 0 && to.row <= Math.max(lastRow, cell.row)) grid.focus(to)
  }
}
