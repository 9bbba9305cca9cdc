import type { Motion } from '@lexicade/engine-core/motion'
import { computed } from '@preact/signals'
import { Group } from 'three'
import type { RoundSession, Speller } from '../play/speller.ts'
import { BOTTOM_ROW, rowOf, type Path } from '../rules/board.ts'
import { firesOn } from '../rules/fire.ts'
import { doomedFires, drawAlerts, drawFirePaths } from './hazards.ts'
import { createLights } from './lights.ts'
import type { Particles } from './particles.ts'
import { drawHint, drawLine } from './selection-line.ts'
import type { DrawSprite } from './sprites.ts'
import { createTileBodies } from './tile-bodies.ts'
import { drawFlames, drawLetter } from './tile-faces.ts'
import { createTileViews, LIFT, type TileViews } from './tile-views.ts'

const SPARKS_PER_SECOND = 7

export interface BoardView {
  root: Group
  tiles: TileViews
  update(seconds: number, time: number, blaze: number): void
  addSprites(draw: DrawSprite, time: number): void
}

interface BoardViewOptions {
  host: RoundSession
  speller: Speller
  motion: Motion
  particles: Particles
}

/** The tiles and everything drawn on them. Each frame compares the state with what is shown. */
export function createBoardView({ host, speller, motion, particles }: BoardViewOptions): BoardView {
  const tiles = createTileViews(motion, particles)
  const bodies = createTileBodies()
  const lights = createLights()
  let shown = host.state.peek()
  tiles.reset(shown.board)

  const threats = computed((): Path => {
    const { board, ending } = host.state.value
    if (ending) return []
    const isValid = speller.verdict.value.status === 'valid'
    if (isValid) return doomedFires(board, speller.selection.value.path)
    return firesOn(board).filter((cell) => rowOf(cell) === BOTTOM_ROW - 1)
  })

  function syncWithState(): void {
    const state = host.state.peek()
    if (state.id !== shown.id) tiles.dealIn(state.board)
    else if (state.board !== shown.board) tiles.show(state.board)
    shown = state
    tiles.select(speller.selection.peek().path)
  }

  return {
    root: new Group().add(bodies.root, lights.root),
    tiles,
    update(seconds, time, blaze) {
      syncWithState()
      const views = tiles.all()
      bodies.update(views, time, blaze)
      lights.update(views, time)
      for (const { x, y } of views.filter((view) => view.tile.kind === 'fire')) {
        const sparks = Math.floor(seconds * SPARKS_PER_SECOND + Math.random())
        particles.emit('spark', { x, y: y + 0.5, z: LIFT }, sparks)
      }
    },
    addSprites(draw, time) {
      const views = tiles.all()
      const { path } = speller.selection.peek()
      drawFirePaths(draw, threats.peek(), time)
      for (const view of views) drawFlames(draw, view, time)
      if (shown.hint) drawHint(draw, shown.hint, time)
      drawLine(draw, path, speller.verdict.peek().status)
      const beads = new Set<number | undefined>([...path, ...(shown.hint ?? [])])
      for (const view of views) drawLetter(draw, view, time, beads.has(view.cell))
      drawAlerts(draw, threats.peek(), time)
    },
  }
}
