import { disposeObject } from '@lexicade/engine-core/modelling'
import { createMotion } from '@lexicade/engine-core/motion'
import { createStage } from '@lexicade/engine-core/stage'
import type { SceneOptions } from '@lexicade/ui-kit/game'
import { effect, untracked } from '@preact/signals'
import { Group, PerspectiveCamera } from 'three'
import { isListRound, type Game } from '../game.ts'
import type { Tile } from '../rules/round-state.ts'
import { createBlockMaker } from './block.ts'
import { frameCamera } from './camera.ts'
import { createHitAreas } from './hit-areas.ts'
import type { Layout } from './layout.ts'
import { createLights } from './lights.ts'
import type * as ListView from './list/list-view.ts'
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

/** Imported from here, so that the two share one copy of three in one file. */
export const loadListView = (): Promise<typeof ListView> => import('./list/list-view.ts')

export function showScene(options: SceneOptions<Game, Layout>): Scene {
  const { container, quality, reducedMotion, layout } = options
  const { host, round, typeface } = options.game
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
    const shown = round.peek()
    view = isListRound(shown)
      ? shown.content.createView(shown, layout.peek(), { makeBlock, motion, redraw: stage.wake })
      : createRoundView(shown, layout.peek(), makeBlock, motion)
    stage.scene.add(view.root)
    hitAreas.fit(view.cells)
    motion.finish()
    if (dealsIn) view.board.dealIn()
    update()
    stage.wake()
  }

  stage.size.subscribe((size) => {
    frameCamera(camera, size)
    quilt.fit(size)
  })
  let shownRound = round.peek()
  effect(() => {
    const [next] = [round.value, layout.value, stage.tier.value]
    if (isListRound(next)) void next.content.hasVoice.value
    untracked(() => rebuild({ dealsIn: next !== shownRound }))
    shownRound = next
  })
  host.onReplace(() => rebuild({ dealsIn: false }))
  host.onEvent((event) => {
    if (event.type === 'dealt') return rebuild({ dealsIn: true })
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
    pick: (pointer) => view?.tileIn(hitAreas.cellUnder(pointer) ?? -1),
    press: (tile, isDown) => view?.board.press(tile, isDown),
  }
}
