import { createFixedStep } from '@lexicade/engine-core/fixed-step'
import { downloadJson } from '@lexicade/ui-kit/download-json'
import type { SceneOptions } from '@lexicade/ui-kit/game'
import { computed, effect } from '@preact/signals'
import { Font, type FontData } from 'three/addons/loaders/FontLoader.js'
import typefaceUrl from 'typeface:letters'
import type { Game } from '../game.ts'
import { TICKS_PER_SECOND } from '../sim/stage.ts'
import { createBackdrop } from './backdrop.ts'
import { createCamera, frameCamera } from './camera.ts'
import { toStagePoint, type Layout } from './layout.ts'
import { placeOf } from './place-of.ts'
import { createWorld } from './world.ts'

/** A frame drops the ticks that do not fit in this, so a heavy level slows down and never freezes. */
const SIMULATION_BUDGET_MS = 50

export interface Scene {
  element: HTMLElement
  /** Where a pointer is, in the stage's units. */
  pointOf(pointer: PointerEvent): { x: number; y: number }
}

/** Draws the current round, and advances its simulation from the frames. */
export async function showScene(options: SceneOptions<Game, Layout>): Promise<Scene> {
  const { container, quality, reducedMotion, game, layout, dress } = options
  // The renderer is the last file to arrive, so the models are built in the meantime.
  const [world, { createStage }] = await Promise.all([
    downloadJson<FontData>(typefaceUrl).then((data) =>
      createWorld(game, new Font(data), reducedMotion),
    ),
    import('@lexicade/engine-core/stage'),
  ])
  const camera = createCamera()
  const stage = createStage({ container, quality, camera, shadows: true })
  const backdrop = createBackdrop(dress, stage.wake)
  const place = computed(() => placeOf(game.round.value.route))
  let deadline = 0
  const clock = createFixedStep(TICKS_PER_SECOND, () => {
    if (performance.now() > deadline) return
    const round = game.round.peek()
    round.tick()
    world.follow(round)
  })

  function frame(seconds: number): boolean {
    deadline = performance.now() + SIMULATION_BUDGET_MS
    clock.advance(seconds)
    // Keeps the stage awake while letters fall or a replay runs, though there is no input.
    if (game.round.peek().isPlayingOut()) stage.wake()
    const isFading = backdrop.draw(seconds)
    return world.draw(seconds, stage.tier.peek() !== 'low') || isFading
  }

  stage.scene.add(world.root).background = backdrop.sky
  dress(async () => {
    world.dress()
    stage.add(backdrop.mesh)
  })
  effect(() => {
    frameCamera(camera, stage.size.value, layout.value)
    backdrop.show(place.value, stage.size.value, layout.value)
    stage.wake()
  })
  world.onChange(stage.wake)
  stage.start(frame)
  return { element: container, pointOf: (pointer) => toStagePoint(layout.peek(), pointer) }
}
