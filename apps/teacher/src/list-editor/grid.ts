import { InputError } from '@lexicade/engine-core/input-error'
import type { WordList } from '@lexicade/word-data/word-list'
import { batch, signal, type ReadonlySignal } from '@preact/signals'
import type { OpenDraft } from '../library/open-draft.ts'
import type { OwnPictures } from '../library/own-pictures.ts'
import { deleteRow, insertRow, moveRow, setCells, type Cell } from '../model/list-edits.ts'

export type RowAction = 'insert' | 'up' | 'down' | 'delete'

/** A word list being edited, and the cell that has the focus. */
export interface Grid {
  readonly drafts: OpenDraft<WordList>
  readonly pictures: OwnPictures
  /** The cell that should take the focus. It is a new object for each request. */
  readonly focusRequest: ReadonlySignal<Cell | undefined>
  focus(cell: Cell): void
  /** One step for Undo. Past a limit it says so, changes nothing and returns false. */
  edit(change: (list: WordList) => WordList, run?: string): boolean
  type(cell: Cell, text: string): boolean
  /** A picture is a shipped one's name, a data URL, or `undefined` for none. */
  setPictures(chosen: readonly { row: number; picture: string | undefined }[]): void
  /** Acts on the cell's row, and gives the row that the focus should follow. */
  act(action: RowAction, row: number): number
}

const ACTIONS: Record<RowAction, { step: number; edit(list: WordList, row: number): WordList }> = {
  insert: { step: 1, edit: (list, row) => insertRow(list, row + 1) },
  up: { step: -1, edit: (list, row) => moveRow(list, row, row - 1) },
  down: { step: 1, edit: (list, row) => moveRow(list, row, row + 1) },
  delete: { step: 0, edit: deleteRow },
}

export function createGrid(
  drafts: OpenDraft<WordList>,
  pictures: OwnPictures,
  onRefused: (reason: string) => void,
): Grid {
  const focusRequest = signal<Cell | undefined>(undefined)

  const edit: Grid['edit'] = (change, run) => {
    try {
      drafts.edit(change(drafts.draft.peek()), run)
      return true
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      onRefused(error.message)
      return false
    }
  }

  return {
    drafts,
    pictures,
    focusRequest,
    edit,
    focus(cell) {
      batch(() => {
        drafts.selection.value = cell.row
        focusRequest.value = { ...cell }
      })
    },
    type: (cell, text) =>
      edit((list) => setCells(list, [{ ...cell, text }]), `${cell.field} ${cell.row}`),
    setPictures(chosen) {
      const cells = chosen.map(({ row, picture = '' }) => {
        return { row, field: 'picture' as const, text: pictures.refer(picture) }
      })
      if (cells.length > 0) edit((list) => setCells(list, cells))
    },
    act(action, row) {
      const before = drafts.draft.peek()
      const isDone = edit((list) => ACTIONS[action].edit(list, row))
      // Below the last entry there is nothing to insert, as a fresh row is already there.
      const hasMoved =
        drafts.draft.peek() !== before || (action === 'insert' && row < before.entries.length)
      return isDone && hasMoved ? row + ACTIONS[action].step : row
    },
  }
}
