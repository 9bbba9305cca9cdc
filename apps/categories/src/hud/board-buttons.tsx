import { GROUP_SIZE } from '@lexicade/word-data/puzzle'
import type { VNode } from 'preact'
import type { Round } from '../game.ts'
import { openHints } from '../rules/hints.ts'
import { markOf } from '../rules/marks.ts'
import { groupOf, openTiles, revealedGroups, tilesOf, wordOf } from '../rules/round-state.ts'
import { listWords } from '../rules/wording.ts'
import { MARK_LOOKS } from '../view/marks.ts'
import { groupColour } from '../view/palette.ts'
import { MarkPin } from './marking.tsx'

/** An unseen button over each block, and the text of each bar. `input.ts` hears their presses. */
export function BoardButtons({ round }: { round: Round }): VNode {
  const puzzle = round.content
  const state = round.state.value
  const paired = openHints(state).flatMap(({ pair }) => pair)

  // Enter on the fourth word submits, where on any other it puts the word back.
  function submitOnEnter(event: KeyboardEvent): void {
    const fourth = state.selected[GROUP_SIZE - 1]
    const isOnFourth =
      event.target instanceof HTMLButtonElement && event.target.value === String(fourth)
    if (event.key !== 'Enter' || !isOnFourth) return
    event.preventDefault()
    if (!event.repeat) round.dispatch({ type: 'submit' })
  }

  return (
    <div
      class="area-board"
      role="group"
      aria-label="Words"
      tabindex={-1}
      data-focus-home
      onKeyDown={submitOnEnter}
    >
      {revealedGroups(state).map((group) => (
        <p key={`bar ${group}`} class="bar">
          <span class="visually-hidden">
            Group {group + 1}, <span>{puzzle.groups[group]?.title}</span>:{' '}
            {listWords(puzzle, tilesOf(group))}
          </span>
        </p>
      ))}
      {openTiles(state).map((tile) => {
        const hinted = paired.includes(tile) ? groupOf(tile) : undefined
        const mark = markOf(state, tile)
        const notes = [
          hinted !== undefined && `In group ${hinted + 1}`,
          mark && MARK_LOOKS[mark].name,
        ]
        return (
          <button
            key={tile}
            type="button"
            class="tile"
            value={tile}
            aria-pressed={state.selected.includes(tile)}
            aria-description={notes.filter(Boolean).join('. ') || undefined}
          >
            <span class="visually-hidden">{wordOf(puzzle, tile)}</span>
            {mark && <MarkPin key={mark} mark={mark} />}
            {hinted !== undefined && (
              <span
                class="group-number"
                aria-hidden="true"
                data-number={hinted + 1}
                style={{ '--group': groupColour(hinted) }}
              />
            )}
          </button>
        )
      })}
    </div>
  )
}
