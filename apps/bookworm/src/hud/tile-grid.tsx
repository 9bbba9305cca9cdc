import { onGameKey } from '@lexicade/engine-core/keys'
import { disposeAll } from '@lexicade/engine-core/listen'
import { useShell } from '@lexicade/ui-kit/context'
import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { createGestures } from '../gestures.ts'
import { cellAfterArrow, watchPointer, watchSpelling } from '../input.ts'
import { CELL_COUNT, cellAt, CELLS, SIZE, tileAt } from '../rules/board.ts'
import { describeTile } from '../wording.ts'
import type { Play } from './play.ts'
import './tile-grid.css'

const LINES = CELLS.slice(0, SIZE)
const MIDDLE_CELL = (CELL_COUNT - 1) / 2

/** Invisible buttons over the 3D tiles: they take every pointer, key and screen reader. */
export function TileGrid({ session, speller }: Pick<Play, 'session' | 'speller'>): VNode {
  const { stageElement } = useShell()
  const element = useRef<HTMLDivElement>(null)
  const cursor = useSignal(MIDDLE_CELL)
  const { board, ending } = session.state.value
  const { path } = speller.selection.value

  useLayoutEffect(() => {
    const grid = element.current
    if (!grid) return undefined
    const hasFocus = (): boolean => grid.contains(document.activeElement)

    function moveCursor({ key }: KeyboardEvent): boolean {
      const next = cellAfterArrow(cursor.peek(), key)
      if (next === undefined) return false
      grid?.querySelectorAll('button')[hasFocus() ? next : cursor.peek()]?.focus()
      return true
    }

    // Otherwise Enter would press whichever button was clicked last, and not play the word.
    const takeFocus = (): void => void (hasFocus() || grid.focus())

    return disposeAll(
      watchPointer(grid, createGestures(speller), speller.clear),
      watchSpelling(speller, stageElement, takeFocus),
      onGameKey(moveCursor),
    )
  }, [])

  function submitOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || speller.verdict.peek().status === 'empty') return
    event.preventDefault()
    speller.submit()
  }

  const tileButton = (cell: number): VNode => (
    <div role="gridcell" key={cell}>
      <button
        type="button"
        aria-label={describeTile(tileAt(board, cell))}
        aria-pressed={path.includes(cell)}
        tabindex={cell === cursor.value ? 0 : -1}
        onFocus={() => (cursor.value = cell)}
      />
    </div>
  )

  return (
    <div
      ref={element}
      class="tile-grid"
      role="grid"
      aria-label="Letter tiles. Type a word, or choose tiles with the arrows and Space. Enter plays it."
      tabindex={-1}
      hidden={ending !== undefined}
      onKeyDown={submitOnEnter}
    >
      {LINES.map((row) => (
        <div role="row" key={row}>
          {LINES.map((column) => tileButton(cellAt(row, column)))}
        </div>
      ))}
    </div>
  )
}
