import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import type { ListRound } from '../../game.ts'
import { clueOn, isCovered } from '../../rules/list/board.ts'
import { markedTiles } from '../../rules/list/state.ts'
import { describeTile, detailOf, entryOn, titleOf } from '../../rules/list/wording.ts'
import { groupOf, type Tile } from '../../rules/round-state.ts'
import { gridOf } from '../../view/list/grid.ts'
import { groupColour } from '../../view/palette.ts'

const GLIMPSE_MS = 1000
const GLIMPSE_MS_PER_LETTER = 70

/** The covered tile that is showing its word, for a moment after it is picked. */
function useGlimpse(round: ListRound): Tile | undefined {
  const shown = useSignal<Tile | undefined>(undefined)
  useLayoutEffect(() => {
    const { list, hasVoice } = round.content
    let timer: number | undefined
    function cover(): void {
      clearTimeout(timer)
      shown.value = undefined
    }
    const stop = round.onEvent((event) => {
      cover()
      const { board } = round.state.peek()
      if (event.type !== 'selected' || !isCovered(board, event.tile)) return
      if (clueOn(board, event.tile) === 'sound' && hasVoice.peek()) return
      shown.value = event.tile
      const { length } = entryOn(list, board, event.tile).term
      timer = window.setTimeout(cover, GLIMPSE_MS + length * GLIMPSE_MS_PER_LETTER)
    })
    return () => {
      stop()
      cover()
    }
  }, [round, shown])
  return shown.value
}

/** An unseen button over each block, and the text of each bar. `input.ts` hears their presses. */
export function ListBoard({ round }: { round: ListRound }): VNode {
  const { list } = round.content
  const state = round.state.value
  const { board } = state
  const { rows, columns, height } = gridOf(list, board)
  const gridTemplate = `repeat(${rows}, ${(100 * height) / rows}%) / ${columns.map((share) => `${100 * share}%`).join(' ')}`
  const marked = markedTiles(state)
  const glimpsed = useGlimpse(round)
  const langOf = (tile: Tile): string | undefined => {
    const clue = clueOn(board, tile)
    if (!clue) return list.lang
    return clue === 'meaning' ? (list.meaningLang ?? list.lang) : undefined
  }

  return (
    <div
      class="area-board"
      role="group"
      aria-label="Words"
      tabindex={-1}
      data-focus-home
      style={{ gridTemplate }}
    >
      {state.found.map((group) => (
        <p key={`bar ${group}`} class="bar">
          <span class="visually-hidden">
            {titleOf(list, board, group)}. {detailOf(list, board, group)}
          </span>
        </p>
      ))}
      {state.open.map((tile) => (
        <button
          key={tile}
          type="button"
          class="tile"
          value={tile}
          lang={langOf(tile)}
          aria-pressed={state.selected.includes(tile)}
          aria-description={marked.includes(tile) ? 'Marked by a hint' : undefined}
        >
          <span class="visually-hidden">{describeTile(list, board, tile)}</span>
          {marked.includes(tile) && (
            <span class="hint-ring" style={{ '--group': groupColour(groupOf(tile)) }} />
          )}
          {tile === glimpsed && (
            <span class="glimpse" aria-hidden="true" dir="auto">
              {entryOn(list, board, tile).term}
            </span>
          )}
        </button>
      ))}
    </div>
  )
}
