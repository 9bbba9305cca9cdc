import { disposeObject } from '@lexicade/engine-core/modelling'
import { createMotion } from '@lexicade/engine-core/motion'
import { createStage } from '@lexicade/engine-core/stage'
import type { SceneOptions } from '@lexicade/ui-kit/game'
import { effect, untracked } from '@preact/signals'
import { Group, PerspectiveCamera } from 'three'
import { isListRound, type Game } from '../game.ts'
import { createBlockMaker } from './block.ts'
import { frameCamera } from './camera.ts'
import { letteringIn } from './characters.ts'
import type { Scene } from './hand-over.ts'
import { createHitAreas } from './hit-areas.ts'
import type { Layout } from './layout.ts'
import { createLights } from './lights.ts'
import { planRound } from './plan/round-plan.ts'
import { TILE_COLOURS } from './plan/word-tile.ts'
import { createQuilt } from './quilt.ts'
import { createLetterRaiser } from './raised-letters.ts'
import { createRoundView, type RoundView } from './round-view.ts'
import { createShadows } from './shadows.ts'
import { ENDING_MS } from './timing.ts'
import type { Typeface } from './typeface.ts'

interface Options extends SceneOptions<Game, Layout> {
  typeface: Typeface
  /** Lets the flat board answer the player, between the slow steps of making this one. */
  pause(): Promise<void>
}

/** A hidden block of each kind, as three.js frees a shader along with its last material. */
function createShaderKeepers(redraw: () => void): Group {
  const face = { x: 0, y: 0, width: 4, height: 4, radius: 1 }
  const makeBlock = createBlockMaker(() => [], redraw)
  const blocks = [false, true].map((isPainted) =>
    makeBlock({ face, colours: TILE_COLOURS, labels: [], isPainted }),
  )
  return Object.assign(new Group().add(...blocks), { visible: false })
}

export async function showSolidBoard(options: Options): Promise<Scene> {
  const { container, quality, reducedMotion, layout, typeface, pause } = options
  const { host, round } = options.game
  const camera = new PerspectiveCamera()
  const stage = createStage({ container, camera, quality })
  const motion = createMotion(reducedMotion)
  const quilt = createQuilt()
  const shadows = createShadows()
  const hitAreas = createHitAreas(container, camera)
  const raiseLetters = createLetterRaiser(() => typeface.data.peek())
  // The lowest tier has no antialiasing, without which small 3D letters are hard to read.
  const makeBlock = createBlockMaker(
    (labels, colours) => (stage.tier.peek() === 'low' ? undefined : raiseLetters(labels, colours)),
    stage.wake,
  )
  stage.scene.add(...createLights(), quilt.mesh, shadows.mesh, createShaderKeepers(stage.wake))
  round.subscribe((next) => void (isListRound(next) || typeface.prepare(letteringIn(next.content))))
  await pause()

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
    view = createRoundView(planRound(round.peek(), layout.peek()), makeBlock, motion)
    stage.scene.add(view.root)
    hitAreas.fit(view.plan.cells)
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
    const next = round.value
    // Read only so that a change to any of them rebuilds the blocks.
    void [layout.value, stage.tier.value, typeface.data.value]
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

  await pause()
  stage.start((seconds) => {
    if (!reducedMotion.peek()) time += seconds
    const isMoving = motion.update(seconds)
    update()
    return isMoving
  })

  return {
    pick: (pointer) => view?.plan.tileIn(hitAreas.cellUnder(pointer) ?? -1),
    press: (tile, isDown) => view?.board.press(tile, isDown),
  }
}
