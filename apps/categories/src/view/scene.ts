import { createMotion } from '@lexicade/engine-core/motion'
import { createStage } from '@lexicade/engine-core/stage'
import type { Shell } from '@lexicade/ui-kit/context'
import { effect, untracked, type ReadonlySignal } from '@preact/signals'
import { Group, PerspectiveCamera } from 'three'
import { PALETTE } from '../palette.ts'
import { openTiles, type Tile } from '../rules/game.ts'
import type { Table } from '../table.ts'
import { ENDING_MS } from '../timing.ts'
import { createBlockMaker } from './block.ts'
import { frameCamera } from './camera.ts'
import type { Areas } from './layout.ts'
import { createLights } from './lights.ts'
import { createPads } from './pads.ts'
import { layOutPieces, type Pieces } from './pieces.ts'
import { createQuilt } from './quilt.ts'
import { createLetterRaiser } from './raised-letters.ts'
import { createShadows } from './shadows.ts'
import type { Typeface } from './typeface.ts'

interface SceneOptions {
  shell: Pick<Shell, 'stageElement' | 'quality' | 'reducedMotion'>
  table: Pick<Table, 'round' | 'progress' | 'onEvent'>
  areas: ReadonlySignal<Areas>
  typeface: Typeface
}

export interface SceneControls {
  pick(pointer: PointerEvent): Tile | undefined
  press(tile: Tile, isDown: boolean): void
}

/** One hidden block of each kind, which keeps both shaders compiled while real blocks come and go. */
function createSpares(): Group {
  const face = { x: 0, y: 0, width: 4, height: 4, radius: 1 }
  const inks = { face: PALETTE.tile, letter: PALETTE.ink, relief: PALETTE.ink }
  const spares = [[], undefined].map((letters) => createBlockMaker(() => letters)(face, inks, []))
  return Object.assign(new Group().add(...spares), { visible: false })
}

export function showScene({ shell, table, areas, typeface }: SceneOptions): SceneControls {
  const { stageElement: container, quality, reducedMotion } = shell
  const camera = new PerspectiveCamera()
  const stage = createStage({ container, camera, quality })
  const motion = createMotion(reducedMotion)
  const quilt = createQuilt()
  const shadows = createShadows()
  const pads = createPads(container, camera)
  const raiseLetters = createLetterRaiser(typeface.data)
  // The lowest tier has no antialiasing, so small modelled letters would crumble there.
  const makeBlock = createBlockMaker((labels, inks) =>
    stage.tier.peek() === 'low' ? undefined : raiseLetters(labels, inks),
  )
  stage.scene.add(...createLights(), quilt.mesh, shadows.mesh, createSpares())

  let pieces: Pieces | undefined
  let swayedSeconds = 0

  function pose(): void {
    if (!pieces) return
    pieces.title.bob(swayedSeconds)
    pieces.board.update()
    shadows.follow(pieces.raised)
  }

  function rebuild({ deals }: { deals: boolean }): void {
    pieces?.dispose()
    pieces = layOutPieces(table.round.peek(), areas.peek(), makeBlock, motion)
    stage.scene.add(pieces.root)
    pads.cover(areas.peek().board)
    motion.finish()
    if (deals) pieces.board.dealIn()
    pose()
    stage.wake()
  }

  stage.size.subscribe((size) => {
    frameCamera(camera, size)
    quilt.cover(size)
  })
  let shownRound = table.round.peek()
  effect(() => {
    const [round] = [table.round.value, areas.value, stage.tier.value]
    untracked(() => rebuild({ deals: round !== shownRound }))
    shownRound = round
  })
  table.progress.onReplace(() => rebuild({ deals: false }))
  table.onEvent((event) => {
    if (event.type === 'restarted') rebuild({ deals: true })
    if (event.type === 'won') motion.after(ENDING_MS, () => pieces?.title.cheer())
    pieces?.board.animate(event)
    stage.wake()
  })

  stage.start((seconds) => {
    if (!reducedMotion.peek()) swayedSeconds += seconds
    const isMoving = motion.update(seconds)
    pose()
    return isMoving
  })

  return {
    pick(pointer) {
      const game = table.round.peek().state.peek()
      const tile = game.cells[pads.cellUnder(pointer) ?? -1]
      return openTiles(game).find((open) => open === tile)
    },
    press: (tile, isDown) => pieces?.board.press(tile, isDown),
  }
}
