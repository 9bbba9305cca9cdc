import { onGameKey, typedLetter } from '@lexicade/engine-core/keys'
import { disposeAll, listen, type Dispose } from '@lexicade/engine-core/listen'
import type { BoardPoint, Gestures } from './gestures.ts'
import { cellAt, columnOf, rowOf, SIZE } from './rules/board.ts'
import { erase, type } from './rules/selection.ts'
import type { Speller } from './speller.ts'

/** In tiles: browsers lend a near miss to the closest button. */
const TOUCH_SLOP = 0.3
/** A click this soon after a release belongs to a press that has been handled already. */
const ECHO_MS = { real: 700, synthetic: 5 }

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

/** Follows one pointer at a time from `grid` until it lets go, and clicks that no pointer made. */
export function watchPointer(grid: HTMLElement, gestures: Gestures, onCancel: () => void): Dispose {
  let pointerId: number | undefined
  let releasedAt = -Infinity

  function pointOf({ clientX, clientY }: PointerEvent): BoardPoint {
    const { left, top, width, height } = grid.getBoundingClientRect()
    return { x: ((clientX - left) / width) * SIZE, y: ((clientY - top) / height) * SIZE }
  }

  function onPress(event: PointerEvent): void {
    const { x, y } = pointOf(event)
    // A screen reader's made-up press can be anywhere. Its click says which tile it means.
    const isOnBoard = Math.min(x, y) > -TOUCH_SLOP && Math.max(x, y) < SIZE + TOUCH_SLOP
    if (!event.isPrimary || event.button !== 0 || !isOnBoard) return
    pointerId = event.pointerId
    gestures.down({ x, y })
  }

  function onMove(event: PointerEvent): void {
    if (event.pointerId !== pointerId) return
    // A slow frame merges moves, and with them the corners of the path.
    const merged = event.getCoalescedEvents?.() ?? []
    for (const each of merged.length > 0 ? merged : [event]) gestures.move(pointOf(each))
  }

  function onRelease(event: PointerEvent): void {
    if (event.pointerId !== pointerId) return
    pointerId = undefined
    releasedAt = event.timeStamp
    if (event.type === 'pointerup') gestures.up()
    else onCancel()
  }

  function onClick({ target, timeStamp, detail }: MouseEvent): void {
    const isEcho = timeStamp - releasedAt < (detail === 0 ? ECHO_MS.synthetic : ECHO_MS.real)
    const cell = [...grid.querySelectorAll('button')].findIndex((button) => button === target)
    if (!isEcho && cell >= 0) gestures.tap(cell)
  }

  return disposeAll(
    listen(grid, 'pointerdown', onPress),
    listen(window, 'pointermove', onMove),
    listen(window, 'pointerup', onRelease),
    listen(window, 'pointercancel', onRelease),
    listen(grid, 'click', onClick),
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
