import { listen } from '@lexicade/engine-core/listen'
import { createMotion } from '@lexicade/engine-core/motion'
import { createStage } from '@lexicade/engine-core/stage'
import type { SceneOptions } from '@lexicade/ui-kit/game'
import { loadLettering } from '@lexicade/ui-kit/lettering'
import { computed, effect, signal, untracked } from '@preact/signals'
import { Color, PerspectiveCamera } from 'three'
import type { Game } from '../game.ts'
import type { dressPage } from './adventure/page-dressing.ts'
import type { Blaze } from './blaze.ts'
import { createBoardView, USUAL_SKIN } from './board-view.ts'
import { frameCamera, RENDER_ORDER } from './camera.ts'
import type { Dressing } from './dressing.ts'
import type { Layout } from './layout.ts'
import { createParticles } from './particles.ts'
import { reactToPlay } from './reactions.ts'
import { createRoom } from './room.ts'
import { SPRITE_PAINTERS } from './sprite-pictures.ts'
import { createSprites } from './sprites.ts'
import { moodOf } from './worm/mood.ts'
import { createWorm } from './worm/worm.ts'

/** Imported from here, it adds no file to a first visit: the bundler knows that the scene has come. */
export const loadPageDressing = (): Promise<typeof dressPage> =>
  import('./adventure/page-dressing.ts').then((module) => module.dressPage)

/** Resolves with the element behind the board. */
export async function showScene(options: SceneOptions<Game, Layout>): Promise<HTMLElement> {
  const { container, quality, reducedMotion, layout } = options
  const { host, speller } = options.game
  await loadLettering()
  const camera = new PerspectiveCamera(undefined, undefined, 5, 50)
  const stage = createStage({ container, camera, quality })
  const motion = createMotion(reducedMotion)
  const particles = createParticles(reducedMotion)
  const sprites = createSprites(SPRITE_PAINTERS, RENDER_ORDER.sprites)
  const room = createRoom(motion)
  const dressing = signal<Dressing | undefined>(undefined)
  const skin = computed(() => dressing.value?.skin ?? USUAL_SKIN)
  const board = createBoardView({ host, speller, motion, particles, skin })
  const mood = computed(
    () =>
      dressing.value?.moodOf(host.state.value) ?? moodOf(host.state.value, speller.verdict.value),
  )
  const worm = createWorm(mood, reducedMotion)
  stage.scene.add(room.root, board.root, worm.root, sprites.mesh)
  stage.scene.fog = room.fog
  stage.scene.background = new Color('#3b1f12')
  options.dress(async (pause) => {
    for (const step of room.steps) {
      step()
      stage.wake()
      await pause()
    }
    stage.add(board.metals)
  })

  const framing = computed(() => frameCamera(camera, stage.size.value, layout.value))
  effect(() => {
    const parts = { host, speller, motion, particles, tiles: board.tiles }
    const { page } = host.round.value.content
    const own = untracked(() => page?.dress(parts))
    if (own) stage.scene.add(own.root)
    dressing.value = own
    return own?.dispose
  })
  effect(() => {
    for (const thing of [room, worm, sprites, dressing.value]) thing?.fit(framing.value)
    stage.wake()
  })

  const tweened = { blaze: 0 }
  let blaze: Blaze | undefined
  async function loadBlaze(): Promise<void> {
    const { createBlaze } = await import('./blaze.ts')
    blaze ??= createBlaze(particles)
    stage.scene.add(blaze.mesh)
  }
  const hasBurned = computed(() => host.state.value.ending === 'burned')
  hasBurned.subscribe((burned) => {
    // If the flames fail to download, the room still burns red.
    if (burned) loadBlaze().catch(() => {})
    motion.to(
      tweened,
      { blaze: Number(burned) },
      { ms: burned ? 1300 : 500, delay: burned ? 400 : 0 },
    )
  })

  reactToPlay({ host, speller, tiles: board.tiles, worm, particles, motion })
  options.game.library.loadLater(
    () => import('./library/show-library.ts'),
    ({ showLibrary }) => showLibrary({ ...options, stage, framing, worm, particles, motion }),
  )
  host.state.subscribe(stage.wake)
  for (const type of ['pointerdown', 'pointermove'] as const) {
    listen(window, type, ({ clientX, clientY }) =>
      worm.lookAt(framing.peek().toWorld(clientX, clientY)),
    )
  }

  let time = 0
  stage.start((seconds) => {
    if (!reducedMotion.peek()) time += seconds
    const isMoving = motion.update(seconds)
    particles.update(seconds)
    board.update(seconds, time, tweened.blaze)
    worm.update(seconds, time)
    dressing.peek()?.update(time, tweened.blaze)
    room.update(dressing.peek()?.light, time, tweened.blaze)
    blaze?.update(seconds, time, tweened.blaze)
    sprites.redraw((draw) => {
      room.addSprites(draw, time)
      board.addSprites(draw, time)
      dressing.peek()?.addSprites(draw, time)
      worm.addSprites(draw, time)
      particles.addSprites(draw)
    })
    return isMoving
  })
  return container
}
