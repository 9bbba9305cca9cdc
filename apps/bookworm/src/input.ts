import { onGameKey, typedLetter } from '@lexicade/engine-core/keys'
import { disposeAll, listen, type Dispose } from '@lexicade/engine-core/listen'
import { clamp } from '@lexicade/engine-core/numbers'
import { onPress } from '@lexicade/engine-core/press'
import { focusHome } from '@lexicade/ui-kit/focus'
import type { Game } from './game.ts'
import { createGestures, type BoardPoint } from './play/gestures.ts'
import type { Speller } from './play/speller.ts'
import { cellAt, columnOf, rowOf, SIZE } from './rules/board.ts'
import { erase, type } from './rules/selection.ts'

/** In tiles: browsers lend a near miss to the closest button. */
const TOUCH_SLOP = 0.3

const ARROWS: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
}

/** The tile that an arrow key leads to, if the key is one. */
function cellAfterArrow(cell: number, key: string): number | undefined {
  const arrow = ARROWS[key]
  if (!arrow) return undefined
  const within = (line: number): number => clamp(line, 0, SIZE - 1)
  return cellAt(within(rowOf(cell) + arrow[0]), within(columnOf(cell) + arrow[1]))
}

const tilesIn = (grid: Element): HTMLElement[] => [...grid.querySelectorAll('button')]

function listenForPointers(speller: Speller, grid: HTMLElement): Dispose {
  const gestures = createGestures(speller)

  function pointOf({ clientX, clientY }: PointerEvent): BoardPoint {
    const { left, top, width, height } = grid.getBoundingClientRect()
    return { x: ((clientX - left) / width) * SIZE, y: ((clientY - top) / height) * SIZE }
  }

  function move(event: PointerEvent): void {
    // A slow frame merges moves, and with them the corners of the path.
    const merged = event.getCoalescedEvents?.() ?? []
    for (const each of merged.length > 0 ? merged : [event]) gestures.move(pointOf(each))
  }

  return onPress(grid, {
    down(event) {
      const { x, y } = pointOf(event)
      // A screen reader's made-up press can be anywhere. Its click says which tile it means.
      const isOnBoard = Math.min(x, y) > -TOUCH_SLOP && Math.max(x, y) < SIZE + TOUCH_SLOP
      if (!event.isPrimary || !isOnBoard) return undefined
      gestures.down({ x, y })
      return { move, up: gestures.up, cancel: speller.clear }
    },
    click({ target }) {
      const cell = tilesIn(grid).findIndex((tile) => tile === target)
      if (cell >= 0) gestures.tap(cell)
    },
  })
}

/** Arrows move through the tiles. Letters, Backspace, Enter and Escape spell. */
function listenForKeys(speller: Speller, grid: HTMLElement): Dispose {
  const keys: Readonly<Record<string, () => void>> = {
    Backspace: () => speller.edit((selection, board) => erase(board, selection)),
    Enter: speller.submit,
    Escape: speller.clear,
  }
  return onGameKey((event) => {
    const tiles = tilesIn(grid)
    const cursor = tiles.findIndex(({ tabIndex }) => tabIndex === 0)
    const next = cellAfterArrow(cursor, event.key)
    const letter = typedLetter(event)
    const hasFocus = grid.contains(document.activeElement)
    if (next !== undefined) tiles[hasFocus ? next : cursor]?.focus()
    else if (letter) {
      // A button that kept the focus would take the coming Enter for itself.
      if (!hasFocus) focusHome()
      speller.edit((selection, board) => type(board, selection, letter))
    } else keys[event.key]?.()
    return next !== undefined || letter !== undefined || event.key in keys
  })
}

export function listenForInput({ speller }: Game, scenery: HTMLElement): Dispose {
  const grid = document.querySelector('.tile-grid') as HTMLElement
  return disposeAll(
    listenForPointers(speller, grid),
    listenForKeys(speller, grid),
    listen(scenery, 'pointerdown', speller.clear),
  )
}
