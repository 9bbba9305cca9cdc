import { disposeObject } from '@lexicade/engine-core/modelling'
import { createMotion } from '@lexicade/engine-core/motion'
import { createStage } from '@lexicade/engine-core/stage'
import type { SceneOptions } from '@lexicade/ui-kit/game'
import { effect, untracked } from '@preact/signals'
import { Group, PerspectiveCamera } from 'three'
import type { Game } from '../game.ts'
import { openTiles, type Tile } from '../rules/round-state.ts'
import { createBlockMaker } from './block.ts'
import { frameCamera } from './camera.ts'
import { createHitAreas } from './hit-areas.ts'
import type { Layout } from './layout.ts'
import { createLights } from './lights.ts'
import { PALETTE } from './palette.ts'
import { createQuilt } from './quilt.ts'
import { createLetterRaiser } from './raised-letters.ts'
import { createRoundView, type RoundView } from './round-view.ts'
import { createShadows } from './shadows.ts'
import { ENDING_MS } from './timing.ts'

export interface Scene {
  pick(pointer: PointerEvent): Tile | undefined
  press(tile: Tile, isDown: boolean): void
}

/** A hidden block of each kind, as three.js frees a shader along with its last material. */
function createShaderKeepers(): Group {
  const face = { x: 0, y: 0, width: 4, height: 4, radius: 1 }
  const colours = { face: PALETTE.tile, letter: PALETTE.ink, relief: PALETTE.ink }
  const makers = [createBlockMaker(() => []), createBlockMaker(() => undefined)]
  const blocks = makers.map((makeBlock) => makeBlock(face, colours, []))
  return Object.assign(new Group().add(...blocks), { visible: false })
}

export function showScene(options: SceneOptions<Game, Layout>): Scene {
  const { container, quality, reducedMotion, layout } = options
  const { host, typeface } = options.game
  const camera = new PerspectiveCamera()
  const stage = createStage({ container, camera, quality })
  const motion = createMotion(reducedMotion)
  const quilt = createQuilt()
  const shadows = createShadows()
  const hitAreas = createHitAreas(container, camera)
  const raiseLetters = createLetterRaiser(typeface.data)
  // The lowest tier has no antialiasing, without which small 3D letters are hard to read.
  const makeBlock = createBlockMaker((labels, colours) =>
    stage.tier.peek() === 'low' ? undefined : raiseLetters(labels, colours),
  )
  stage.scene.add(...createLights(), quilt.mesh, shadows.mesh, createShaderKeepers())

  let view: RoundView | undefined
  let time = 0

  function update(): void {
    if (!view) return
    view.title.bob(time)
    view.board.update()
    shadows.follow(view.raised)
  }

  function rebuild({ dealsIn }: { dealsIn: boolean }): void {
    motion.cancel()
    if (view) disposeObject(view.root)
    view = createRoundView(host.round.peek(), layout.peek(), makeBlock, motion)
    stage.scene.add(view.root)
    hitAreas.fit(layout.peek().board)
    motion.finish()
    if (dealsIn) view.board.dealIn()
    update()
    stage.wake()
  }

  stage.size.subscribe((size) => {
    frameCamera(camera, size)
    quilt.fit(size)
  })
  let shownRound = host.round.peek()
  effect(() => {
    const [round] = [host.round.value, layout.value, stage.tier.value]
    untracked(() => rebuild({ dealsIn: round !== shownRound }))
    shownRound = round
  })
  host.onReplace(() => rebuild({ dealsIn: false }))
  host.onEvent((event) => {
    if (event.type === 'won') motion.after(ENDING_MS, () => view?.title.cheer())
    view?.board.animate(event)
    stage.wake()
  })

  stage.start((seconds) => {
    if (!reducedMotion.peek()) time += seconds
    const isMoving = motion.update(seconds)
    update()
    return isMoving
  })

  return {
    pick(pointer) {
      const state = host.state.peek()
      const tile = state.cells[hitAreas.cellUnder(pointer) ?? -1]
      return openTiles(state).find((open) => open === tile)
    },
    press: (tile, isDown) => view?.board.press(tile, isDown),
  }
}
