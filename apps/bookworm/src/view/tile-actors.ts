import type { Motion } from '@lexicade/engine-core/motion'
import { MathUtils, type Vector3Like } from 'three'
import { columnOf, rowOf, SIZE, type Board, type Path, type Tile } from '../rules/board.ts'
import { EYE, xOf, yOf } from './framing.ts'
import type { Particles } from './particles.ts'

export const LIFT = 0.34
const MIN_SIZE = 0.001
const FLIGHT_Z = 1.7
const BITE_GAP_MS = 75
const FLIGHT_MS = 430
const FALL = { ms: 520, delay: 110, easing: 'bounce' } as const
const FLIP_MS = 130

/** A tile as it is shown, which lags behind the rules while it falls, flies or burns. */
export interface TileActor {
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
  char: number
}

/** New tiles grow out of the frame's top edge as they drop past it. */
export function sizeOf({ cell, y, scale, glow }: TileActor): number {
  const emerged = cell === undefined ? 1 : MathUtils.clamp(yOf(0) + 1 - y, 0, 1)
  return Math.max(MIN_SIZE, scale * emerged * (1 + glow * 0.04))
}

export interface TileActors {
  all(): TileActor[]
  /** Sends tiles flying into `mouth`, and calls `onBite` as each arrives. */
  feed(tileIds: readonly number[], mouth: Vector3Like, onBite: () => void): void
  /** Moves from what is shown to `board`: tiles fall, turn over, drop in, or burn away. */
  show(board: Board): void
  /** Replaces everything with `board`. */
  place(board: Board): void
  /** As `place`, but the tiles pop in. */
  deal(board: Board): void
  choose(path: Path): void
  shake(path: Path): void
}

export function createTileActors(motion: Motion, particles: Particles): TileActors {
  const onBoard = new Map<number, TileActor>()
  const leaving = new Set<TileActor>()
  let latest: Board = []

  function enter(tile: Tile, cell: number, rowsAbove = 0): TileActor {
    const place = { x: xOf(cell), y: yOf(cell) + rowsAbove, z: 0 }
    const actor = { tile, cell, ...place, scale: 1, angle: 0, flip: 1, lift: 0, glow: 0, char: 0 }
    onBoard.set(tile.id, actor)
    return actor
  }

  function leave(actor: TileActor): () => void {
    motion.cancel(actor)
    onBoard.delete(actor.tile.id)
    leaving.add(actor)
    actor.cell = undefined
    return () => void leaving.delete(actor)
  }

  function burn(actor: TileActor): void {
    const onDone = leave(actor)
    particles.emit('ash', { ...actor, z: LIFT }, 10)
    motion.to(actor, { char: 1 }, { ms: 140 })
    motion.to(actor, { scale: 0, z: -0.2 }, { ms: 300, easing: 'in', onDone })
  }

  function turnOver(actor: TileActor, cell: number): void {
    const delay = (rowOf(cell) + columnOf(cell)) * 25
    function onDone(): void {
      // Another move may have come since the turn began.
      actor.tile = latest.find(({ id }) => id === actor.tile.id) ?? actor.tile
      motion.to(actor, { flip: 1 }, { ms: FLIP_MS * 2, easing: 'overshoot' })
    }
    motion.to(actor, { flip: 0.02 }, { ms: FLIP_MS, delay, easing: 'in', onDone })
  }

  const feed: TileActors['feed'] = (tileIds, mouth, onBite) => {
    // Tiles fly in front of everything, so they aim for where the eye sees the mouth.
    const { x, y } = EYE.clone().lerp(mouth, (EYE.z - FLIGHT_Z) / (EYE.z - mouth.z))
    const actors = tileIds.flatMap((id) => onBoard.get(id) ?? [])
    actors.forEach((actor, order) => {
      const remove = leave(actor)
      const flight = { ms: FLIGHT_MS, delay: order * BITE_GAP_MS }
      function onDone(): void {
        remove()
        onBite()
      }
      if (actor.tile.kind === 'fire') particles.emit('steam', { ...actor, z: FLIGHT_Z }, 8)
      motion.to(actor, { z: FLIGHT_Z, lift: 0, scale: 0.9 }, { ms: 90 })
      motion.to(actor, { x, angle: 1.2 }, { ...flight, easing: 'inOut' })
      motion.to(actor, { y }, { ...flight, easing: 'out' })
      motion.after(flight.delay + FLIGHT_MS * 0.4, () =>
        motion.to(actor, { scale: 0 }, { ms: FLIGHT_MS * 0.6, easing: 'in', onDone }),
      )
    })
  }

  function show(board: Board): void {
    latest = board
    for (const [id, actor] of onBoard) if (!board.some((tile) => tile.id === id)) burn(actor)
    const newCells = board.flatMap((tile, cell) => (onBoard.has(tile.id) ? [] : [cell]))
    board.forEach((tile, cell) => {
      const stack = newCells.filter((other) => columnOf(other) === columnOf(cell))
      const actor = onBoard.get(tile.id) ?? enter(tile, cell, stack.length)
      if (actor.tile.letter !== tile.letter) turnOver(actor, cell)
      else actor.tile = tile
      Object.assign(actor, { cell, x: xOf(cell) })
      if (actor.y === yOf(cell)) return
      motion.to(actor, { y: yOf(cell) }, { ...FALL, delay: FALL.delay + (SIZE - rowOf(cell)) * 12 })
    })
  }

  function place(board: Board): TileActor[] {
    for (const actor of onBoard.values()) motion.cancel(actor)
    onBoard.clear()
    return board.map((tile, cell) => enter(tile, cell))
  }

  function deal(board: Board): void {
    place(board).forEach((actor, cell) => {
      const delay = (rowOf(cell) + columnOf(cell)) * 28
      actor.scale = 0
      motion.to(actor, { scale: 1 }, { ms: 300, delay, easing: 'overshoot' })
    })
  }

  const actorsOn = (path: Path): TileActor[] =>
    [...onBoard.values()].filter(({ cell }) => cell !== undefined && path.includes(cell))

  function choose(path: Path): void {
    const chosen = actorsOn(path)
    for (const actor of onBoard.values()) {
      const glow = Number(chosen.includes(actor))
      if (glow === actor.glow) continue
      actor.glow = glow
      motion.to(actor, { lift: glow * LIFT }, { ms: 180, easing: glow ? 'overshoot' : 'out' })
    }
  }

  function shake(path: Path): void {
    for (const actor of actorsOn(path)) {
      motion.to(Object.assign(actor, { angle: 0.3 }), { angle: 0 }, { ms: 700, easing: 'spring' })
    }
  }

  return { all: () => [...onBoard.values(), ...leaving], feed, show, place, deal, choose, shake }
}
