import type { Motion } from '@lexicade/engine-core/motion'
import { computed, type ReadonlySignal } from '@preact/signals'
import { Group } from 'three'
import type { RoundSession, Speller } from '../play/speller.ts'
import type { Path, Tile } from '../rules/board.ts'
import { settle, type Remains } from '../rules/fire.ts'
import type { RoundState } from '../rules/round-state.ts'
import { doomedFires, drawAlerts, drawFirePaths } from './hazards.ts'
import { createLights } from './lights.ts'
import type { Particles } from './particles.ts'
import { drawHint, drawLine } from './selection-line.ts'
import type { DrawSprite } from './sprites.ts'
import { createTileBodies, lookOfKind, type TileLook } from './tile-bodies.ts'
import { drawFlames, drawLetter } from './tile-faces.ts'
import { createTileViews, LIFT, type TileViews } from './tile-views.ts'

const SPARKS_PER_SECOND = 7

/** How a mode's tiles are shown. */
export interface TileSkin {
  /** The tiles to show for a state. It may read signals. */
  tilesOf(state: RoundState): Remains
  lookOf(tile: Tile): TileLook
  /** A tile turns over when this changes. */
  faceOf(tile: Tile): string
  /** What playing `path` would leave of the board. */
  settle(state: RoundState, path: Path): Remains
}

export const USUAL_SKIN: TileSkin = {
  tilesOf: ({ board }) => board,
  lookOf: lookOfKind,
  faceOf: ({ letter }) => letter,
  settle: ({ board }, path) => settle(board, path),
}

export interface BoardView {
  root: Group
  /** See `TileBodies`. */
  metals: Group
  tiles: TileViews
  update(seconds: number, time: number, blaze: number): void
  addSprites(draw: DrawSprite, time: number): void
}

interface BoardViewOptions {
  host: RoundSession
  speller: Speller
  motion: Motion
  particles: Particles
  skin: ReadonlySignal<TileSkin>
}

/** The tiles and everything drawn on them. Each frame compares the state with what is shown. */
export function createBoardView({
  host,
  speller,
  motion,
  particles,
  skin,
}: BoardViewOptions): BoardView {
  const tiles = createTileViews(motion, particles, (tile) => skin.peek().faceOf(tile))
  const lookOf = (tile: Tile): TileLook => skin.peek().lookOf(tile)
  const bodies = createTileBodies(lookOf)
  const lights = createLights()
  let shown = host.state.peek()
  const wanted = computed(() => skin.value.tilesOf(host.state.value))
  let shownTiles: Remains | undefined

  const threats = computed((): Path => {
    const state = host.state.value
    const path = speller.verdict.value.status === 'valid' ? speller.selection.value.path : []
    return state.ending ? [] : doomedFires(state.board, skin.value.settle(state, path))
  })

  function syncWithState(): void {
    const state = host.state.peek()
    const board = wanted.peek()
    if (!shownTiles) tiles.reset(board)
    else if (state.id !== shown.id) tiles.dealIn(board)
    else if (board !== shownTiles) tiles.show(board)
    shown = state
    shownTiles = board
    tiles.select(speller.selection.peek().path)
  }

  return {
    root: new Group().add(bodies.root, lights.root),
    metals: bodies.metals,
    tiles,
    update(seconds, time, blaze) {
      syncWithState()
      const views = tiles.all()
      bodies.update(views, time, blaze)
      lights.update(views, time, blaze)
      for (const { x, y } of views.filter((view) => view.tile.kind === 'fire')) {
        const sparks = Math.floor(seconds * SPARKS_PER_SECOND + Math.random())
        particles.emit('spark', { x, y: y + 0.5, z: LIFT }, sparks)
      }
    },
    addSprites(draw, time) {
      const views = tiles.all()
      const { path } = speller.selection.peek()
      drawFirePaths(draw, threats.peek(), time)
      // A burning room outshines its tiles.
      for (const view of views) drawFlames(draw, view, time, shown.ending !== 'burned')
      if (shown.hint) drawHint(draw, shown.hint, time)
      drawLine(draw, path, speller.verdict.peek().status)
      const beads = new Set<number | undefined>([...path, ...(shown.hint ?? [])])
      for (const view of views) {
        drawLetter(draw, view, time, !beads.has(view.cell) && lookOf(view.tile).isDark === true)
      }
      drawAlerts(draw, threats.peek(), time)
    },
  }
}
