import { onGameKey, typedLetter } from '@lexicade/engine-core/keys'
import { disposeAll, listen, type Dispose } from '@lexicade/engine-core/listen'
import type { BoardPoint, Gestures } from './gestures.ts'
import { cellAt, columnOf, rowOf, SIZE } from './rules/board.ts'
import { erase, type } from './rules/selection.ts'
import type { Speller } from './speller.ts'

const ARROWS: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
}

/** The tile that an arrow key leads to, if the key is one. */
export function cellAfterArrow(cell: number, key: string): number | undefined {
  const arrow = ARROWS[key]
  if (!arrow) return undefined
  const within = (line: number): number => Math.min(SIZE - 1, Math.max(0, line))
  return cellAt(within(rowOf(cell) + arrow[0]), within(columnOf(cell) + arrow[1]))
}

/** Follows one pointer at a time over `grid`, from press to release. */
export function watchPointer(grid: HTMLElement, gestures: Gestures, onCancel: () => void): Dispose {
  let pointerId: number | undefined

  function pointOf({ clientX, clientY }: PointerEvent): BoardPoint {
    const { left, top, width, height } = grid.getBoundingClientRect()
    return { x: ((clientX - left) / width) * SIZE, y: ((clientY - top) / height) * SIZE }
  }

  const release = (then: () => void) => (event: PointerEvent) => {
    if (event.pointerId !== pointerId) return
    pointerId = undefined
    then()
  }

  return disposeAll(
    listen(grid, 'pointerdown', (event) => {
      if (!event.isPrimary || event.button !== 0) return
      pointerId = event.pointerId
      grid.setPointerCapture(pointerId)
      gestures.down(pointOf(event))
    }),
    listen(grid, 'pointermove', (event) => {
      if (event.pointerId !== pointerId) return
      // A slow frame merges moves, and with them the corners of the path.
      const merged = event.getCoalescedEvents?.() ?? []
      for (const each of merged.length > 0 ? merged : [event]) gestures.move(pointOf(each))
    }),
    listen(grid, 'pointerup', release(gestures.up)),
    listen(grid, 'pointercancel', release(onCancel)),
    listen(grid, 'contextmenu', (event) => event.preventDefault()),
  )
}

/** Letters, Backspace, Enter and Escape, and a press on the scenery to let go of a word. */
export function watchSpelling(
  speller: Speller,
  scenery: HTMLElement,
  onTyping: () => void,
): Dispose {
  const keys: Readonly<Record<string, () => void>> = {
    Backspace: () => speller.edit((selection, board) => erase(board, selection)),
    Enter: speller.submit,
    Escape: speller.clear,
  }
  return disposeAll(
    listen(scenery, 'pointerdown', speller.clear),
    onGameKey((event) => {
      const letter = typedLetter(event)
      if (letter) {
        onTyping()
        speller.edit((selection, board) => type(board, selection, letter))
      } else keys[event.key]?.()
      return letter !== undefined || event.key in keys
    }),
  )
}
