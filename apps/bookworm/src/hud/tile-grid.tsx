import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'
import { CELL_COUNT, cellAt, CELLS, SIZE, tileAt } from '../rules/board.ts'
import { describeTile } from '../rules/wording.ts'
import './tile-grid.css'

const LINES = CELLS.slice(0, SIZE)
const MIDDLE_CELL = (CELL_COUNT - 1) / 2

/** Invisible buttons over the 3D tiles: `input.ts` hears their presses. */
export function TileGrid({ host, speller }: Pick<Game, 'host' | 'speller'>): VNode {
  const cursor = useSignal(MIDDLE_CELL)
  const { board, ending } = host.state.value
  const describe = host.round.value.content.page?.describeTile ?? describeTile
  const { path } = speller.selection.value

  function submitOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || speller.verdict.peek().status === 'empty') return
    event.preventDefault()
    speller.submit()
  }

  const tileButton = (cell: number): VNode => (
    <div role="gridcell" key={cell}>
      <button
        type="button"
        aria-label={describe(tileAt(board, cell))}
        // So that the kit takes the next round's tiles for new, and keeps a second tap off them.
        disabled={ending !== undefined}
        aria-pressed={path.includes(cell)}
        tabindex={cell === cursor.value ? 0 : -1}
        onFocus={() => (cursor.value = cell)}
      />
    </div>
  )

  return (
    <div
      class="tile-grid"
      role="grid"
      aria-label="Letter tiles. Type a word, or choose tiles with the arrows and Space. Enter plays it."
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
