import { createMotion } from '@lexicade/engine-core/motion'
import { createStage } from '@lexicade/engine-core/stage'
import type { SceneOptions } from '@lexicade/ui-kit/game'
import { effect, untracked } from '@preact/signals'
import { Group, PerspectiveCamera } from 'three'
import type { Game } from '../game.ts'
import { openTiles, type Tile } from '../rules/round-state.ts'
import { createBlockMaker } from './block.ts'
import { frameCamera } from './camera.ts'
import type { Layout } from './layout.ts'
import { createLights } from './lights.ts'
import { createPads } from './pads.ts'
import { PALETTE } from './palette.ts'
import { layOutPieces, type Pieces } from './pieces.ts'
import { createQuilt } from './quilt.ts'
import { createLetterRaiser } from './raised-letters.ts'
import { createShadows } from './shadows.ts'
import { ENDING_MS } from './timing.ts'

export interface Scene {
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

export function showScene(options: SceneOptions<Game, Layout>): Scene {
  const { container, quality, reducedMotion, layout } = options
  const { host, typeface } = options.game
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
    pieces = layOutPieces(host.round.peek(), layout.peek(), makeBlock, motion)
    stage.scene.add(pieces.root)
    pads.cover(layout.peek().board)
    motion.finish()
    if (deals) pieces.board.dealIn()
    pose()
    stage.wake()
  }

  stage.size.subscribe((size) => {
    frameCamera(camera, size)
    quilt.cover(size)
  })
  let shownRound = host.round.peek()
  effect(() => {
    const [round] = [host.round.value, layout.value, stage.tier.value]
    untracked(() => rebuild({ deals: round !== shownRound }))
    shownRound = round
  })
  host.onReplace(() => rebuild({ deals: false }))
  host.onEvent((event) => {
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
      const state = host.state.peek()
      const tile = state.cells[pads.cellUnder(pointer) ?? -1]
      return openTiles(state).find((open) => open === tile)
    },
    press: (tile, isDown) => pieces?.board.press(tile, isDown),
  }
}
