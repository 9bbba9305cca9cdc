import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { GROUP_SIZE } from '../content/puzzle.ts'
import { groupColour } from '../palette.ts'
import type { Round } from '../round.ts'
import { groupOf, openTiles, revealedGroups, tilesOf, wordOf } from '../rules/game.ts'
import { openHints } from '../rules/hints.ts'
import { listWords } from '../wording.ts'

/** An unseen button over each block, and the text of each bar. `input.ts` hears their presses. */
export function BoardButtons({ round }: { round: Round }): VNode {
  const { puzzle } = round
  const game = round.state.value
  const paired = openHints(game).flatMap(({ pair }) => pair)
  const board = useRef<HTMLDivElement>(null)

  // A found group, or the end or start of a game, takes the focused button with it.
  const focused = document.activeElement
  useLayoutEffect(() => {
    // Later than the other components' renders, any of which may remove it.
    queueMicrotask(() => {
      if (focused === document.body || document.activeElement !== document.body) return
      const next = board.current?.querySelector('button') ?? board.current
      next?.focus()
    })
  })

  // The fourth word still has the focus, and Enter would only put it back. On any other, it still does.
  function submitOnEnter(event: KeyboardEvent): void {
    const fourth = game.selected[GROUP_SIZE - 1]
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
      ref={board}
      onKeyDown={submitOnEnter}
    >
      {revealedGroups(game).map((group) => (
        <p key={`bar ${group}`} class="bar">
          <span class="visually-hidden">
            Group {group + 1}, <span>{puzzle.groups[group]?.title}</span>:{' '}
            {listWords(puzzle, tilesOf(group))}
          </span>
        </p>
      ))}
      {openTiles(game).map((tile) => {
        const hinted = paired.includes(tile) ? groupOf(tile) : undefined
        return (
          <button
            key={tile}
            type="button"
            class="tile"
            value={tile}
            aria-pressed={game.selected.includes(tile)}
            aria-description={hinted === undefined ? undefined : `In group ${hinted + 1}`}
          >
            <span class="visually-hidden">{wordOf(puzzle, tile)}</span>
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
