import { useShell } from '@lexicade/ui-kit/context'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import type { Game } from '../../game.ts'
import { countPastPlay } from '../../play/library/past-play.ts'
import { isComplete } from '../../rules/library/books.ts'
import { Cheer } from './cheer.tsx'
import { useStanding } from './hooks.ts'
import { loadLibrary } from './library-buttons.tsx'
import './shelf-controls.css'

/** A button that lies over the 3D bookcase, and the news of each find above it. */
export function ShelfControls({ game }: { game: Game }): VNode {
  const { dialogs } = useShell()
  // Before `Cheer` starts to listen, as past play is no news.
  useLayoutEffect(() => countPastPlay(game), [])
  const standing = useStanding(game)
  const { books } = standing.value
  return (
    <>
      <button
        type="button"
        class="shelf-button"
        aria-label={`Library: ${books.filter(isComplete).length} of ${books.length} books complete`}
        onClick={() => dialogs.openLoaded(() => loadLibrary(game))}
      >
        <span>Library</span>
      </button>
      <Cheer game={game} standing={standing} />
    </>
  )
}
