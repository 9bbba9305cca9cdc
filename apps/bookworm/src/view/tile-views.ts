import type { Motion } from '@lexicade/engine-core/motion'
import { MathUtils, type Vector3Like } from 'three'
import { columnOf, rowOf, SIZE, type Path, type Tile } from '../rules/board.ts'
import type { Remains } from '../rules/fire.ts'
import { CAMERA, xOf, yOf } from './camera.ts'
import type { Particles } from './particles.ts'

export const LIFT = 0.34
const MIN_SIZE = 0.001
const FLIGHT_Z = 1.7
const BITE_GAP_MS = 75
const FLIGHT_MS = 430
const FALL = { ms: 520, delay: 110, easing: 'bounce' } as const
const FLIP_MS = 130
const AT_REST = { scale: 1, angle: 0, flip: 1, lift: 0, glow: 0, scorch: 0 }

/** A tile as it is shown, which lags behind the rules while it falls, flies or burns. */
export interface TileView {
  tile: Tile
  /** Undefined once the tile has left the board. */
  cell: number | undefined
  x: number
  y: number
  z: number
  scale: number
  angle: number
  /** Its width, from 1 to 0 and back as it turns over. */
  flip: number
  lift: number
  glow: number
  scorch: number
}

/** A tile's drawn size. A new tile grows from nothing as it drops past the frame's top edge. */
export function sizeOf({ cell, y, scale, glow }: TileView): number {
  const emerged = cell === undefined ? 1 : MathUtils.clamp(yOf(0) + 1 - y, 0, 1)
  return Math.max(MIN_SIZE, scale * emerged * (1 + glow * 0.04))
}

export interface TileViews {
  all(): TileView[]
  /** Sends tiles flying into `mouth`, and calls `onBite` as each arrives. */
  feed(tileIds: readonly number[], mouth: Vector3Like, onBite: () => void): void
  /** Moves from what is shown to `board`: tiles fall, turn over, drop in, or burn away. */
  show(board: Remains): void
  /** Replaces everything with `board`. */
  reset(board: Remains): void
  /** As `reset`, but the tiles pop in. */
  dealIn(board: Remains): void
  /** Takes a tile off the board, for the caller to animate. It is drawn until `remove` is called. */
  leave(view: TileView): () => void
  select(path: Path): void
  shake(path: Path): void
}

/** A tile turns over when what `faceOf` gives for it changes. */
export function createTileViews(
  motion: Motion,
  particles: Particles,
  faceOf = ({ letter }: Tile): string => letter,
): TileViews {
  const onBoard = new Map<number, TileView>()
  const leaving = new Set<TileView>()
  let latest: Remains = []

  function enter(tile: Tile, cell: number, rowsAbove = 0): TileView {
    const position = { x: xOf(cell), y: yOf(cell) + rowsAbove, z: 0 }
    const view = { tile, cell, ...position, ...AT_REST }
    onBoard.set(tile.id, view)
    return view
  }

  function leave(view: TileView): () => void {
    motion.cancel(view)
    onBoard.delete(view.tile.id)
    leaving.add(view)
    view.cell = undefined
    return () => void leaving.delete(view)
  }

  function burn(view: TileView): void {
    const onDone = leave(view)
    particles.emit('ash', { ...view, z: LIFT }, 10)
    motion.to(view, { scorch: 1 }, { ms: 140 })
    motion.to(view, { scale: 0, z: -0.2 }, { ms: 300, easing: 'in', onDone })
  }

  function turnOver(view: TileView, cell: number): void {
    const delay = (rowOf(cell) + columnOf(cell)) * 25
    function onDone(): void {
      // Another move may have changed the tile during the flip.
      view.tile = latest.find((tile) => tile?.id === view.tile.id) ?? view.tile
      motion.to(view, { flip: 1 }, { ms: FLIP_MS * 2, easing: 'overshoot' })
    }
    motion.to(view, { flip: 0.02 }, { ms: FLIP_MS, delay, easing: 'in', onDone })
  }

  const feed: TileViews['feed'] = (tileIds, mouth, onBite) => {
    // Tiles fly nearer the camera than the mouth is, so they aim for the point that covers it.
    const { x, y } = CAMERA.clone().lerp(mouth, (CAMERA.z - FLIGHT_Z) / (CAMERA.z - mouth.z))
    const views = tileIds.flatMap((id) => onBoard.get(id) ?? [])
    views.forEach((view, order) => {
      const remove = leave(view)
      const flight = { ms: FLIGHT_MS, delay: order * BITE_GAP_MS }
      function onDone(): void {
        remove()
        onBite()
      }
      if (view.tile.kind === 'fire') particles.emit('steam', { ...view, z: FLIGHT_Z }, 8)
      motion.to(view, { z: FLIGHT_Z, lift: 0, scale: 0.9 }, { ms: 90 })
      motion.to(view, { x, angle: 1.2 }, { ...flight, easing: 'inOut' })
      motion.to(view, { y }, { ...flight, easing: 'out' })
      motion.after(flight.delay + FLIGHT_MS * 0.4, () =>
        motion.to(view, { scale: 0 }, { ms: FLIGHT_MS * 0.6, easing: 'in', onDone }),
      )
    })
  }

  function popIn(view: TileView, delay: number): void {
    view.scale = 0
    motion.to(view, { scale: 1 }, { ms: 300, delay, easing: 'overshoot' })
  }

  function show(board: Remains): void {
    latest = board
    for (const [id, view] of onBoard) if (!board.some((tile) => tile?.id === id)) burn(view)
    const newCells = board.flatMap((tile, cell) => (!tile || onBoard.has(tile.id) ? [] : [cell]))
    board.forEach((tile, cell) => {
      if (!tile) return
      const stack = newCells.filter((other) => columnOf(other) === columnOf(cell))
      // A new tile drops in from the top, unless something that stays is in its way.
      const known = onBoard.get(tile.id)
      if (!known && stack.indexOf(cell) < rowOf(cell)) return popIn(enter(tile, cell), FALL.ms / 2)
      const view = known ?? enter(tile, cell, stack.length)
      if (faceOf(view.tile) !== faceOf(tile)) turnOver(view, cell)
      else view.tile = tile
      if (known?.cell === cell) return
      Object.assign(view, { cell, x: xOf(cell) })
      motion.to(view, { y: yOf(cell) }, { ...FALL, delay: FALL.delay + (SIZE - rowOf(cell)) * 12 })
    })
  }

  function reset(board: Remains): TileView[] {
    for (const view of onBoard.values()) motion.cancel(view)
    onBoard.clear()
    return board.flatMap((tile, cell) => (tile ? enter(tile, cell) : []))
  }

  function dealIn(board: Remains): void {
    for (const view of reset(board)) popIn(view, (view.x - view.y + SIZE) * 28)
  }

  const viewsOn = (path: Path): TileView[] =>
    [...onBoard.values()].filter(({ cell }) => cell !== undefined && path.includes(cell))

  function select(path: Path): void {
    const selected = viewsOn(path)
    for (const view of onBoard.values()) {
      const glow = Number(selected.includes(view))
      if (glow === view.glow) continue
      view.glow = glow
      motion.to(view, { lift: glow * LIFT }, { ms: 180, easing: glow ? 'overshoot' : 'out' })
    }
  }

  function shake(path: Path): void {
    for (const view of viewsOn(path)) {
      motion.to(Object.assign(view, { angle: 0.3 }), { angle: 0 }, { ms: 700, easing: 'spring' })
    }
  }

  const all = (): TileView[] => [...onBoard.values(), ...leaving]
  return { all, feed, show, reset, dealIn, leave, select, shake }
}
