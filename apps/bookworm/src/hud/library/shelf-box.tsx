import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { Game } from '../../game.ts'
import './shelf-box.css'

/** The room that the HUD leaves for the player's bookcase. Its controls come after the first move can. */
export function ShelfBox({ game }: { game: Game }): VNode {
  const [controls, setControls] = useState<VNode>()
  useEffect(() => {
    game.library.loadLater(
      () => import('./shelf-controls.tsx'),
      ({ ShelfControls }) => setControls(<ShelfControls game={game} />),
    )
  }, [])
  return <div class="shelf-box">{controls}</div>
}
