import type { Motion } from '@lexicade/engine-core/motion'
import { computed } from '@preact/signals'
import { Group } from 'three'
import type { RoundSession, Speller } from '../play/speller.ts'
import { rowOf, BOTTOM_ROW, type Path } from '../rules/board.ts'
import { firesOn } from '../rules/fire.ts'
import { doomedFires, paintAlerts, paintFirePaths } from './hazards.ts'
import { createLights } from './lights.ts'
import { paintHint, paintLine } from './line.ts'
import type { Particles } from './particles.ts'
import type { DrawSprite } from './sprites.ts'
import { createTileActors, LIFT, type TileActors } from './tile-actors.ts'
import { createTileBodies } from './tile-bodies.ts'
import { paintFlames, paintLetter } from './tile-faces.ts'

const SPARKS_PER_SECOND = 7

export interface BoardView {
  root: Group
  tiles: TileActors
  update(seconds: number, time: number, blaze: number): void
  paint(draw: DrawSprite, time: number): void
}

interface BoardViewOptions {
  session: RoundSession
  speller: Speller
  motion: Motion
  particles: Particles
}

/** The tiles and all that is drawn on them. It catches up with the game in each frame. */
export function createBoardView({
  session,
  speller,
  motion,
  particles,
}: BoardViewOptions): BoardView {
  const tiles = createTileActors(motion, particles)
  const bodies = createTileBodies()
  const lights = createLights()
  let shown = session.state.peek()
  tiles.place(shown.board)

  const threats = computed((): Path => {
    const { board, ending } = session.state.value
    if (ending) return []
    if (speller.verdict.value.status === 'valid')
      return doomedFires(board, speller.selection.value.path)
    return firesOn(board).filter((cell) => rowOf(cell) === BOTTOM_ROW - 1)
  })

  function catchUp(): void {
    const state = session.state.peek()
    if (state.id !== shown.id) tiles.deal(state.board)
    else if (state.board !== shown.board) tiles.show(state.board)
    shown = state
    tiles.choose(speller.selection.peek().path)
  }

  return {
    root: new Group().add(bodies.root, lights.root),
    tiles,
    update(seconds, time, blaze) {
      catchUp()
      const actors = tiles.all()
      bodies.pose(actors, time, blaze)
      lights.update(actors, time)
      for (const { x, y } of actors.filter((actor) => actor.tile.kind === 'fire')) {
        const sparks = Math.floor(seconds * SPARKS_PER_SECOND + Math.random())
        particles.emit('spark', { x, y: y + 0.5, z: LIFT }, sparks)
      }
    },
    paint(draw, time) {
      const actors = tiles.all()
      const { path } = speller.selection.peek()
      paintFirePaths(draw, threats.peek(), time)
      for (const actor of actors) paintFlames(draw, actor, time)
      if (shown.hint) paintHint(draw, shown.hint, time)
      paintLine(draw, path, speller.verdict.peek().status)
      const beads = new Set<number | undefined>([...path, ...(shown.hint ?? [])])
      for (const actor of actors) paintLetter(draw, actor, time, beads.has(actor.cell))
      paintAlerts(draw, threats.peek(), time)
    },
  }
}
