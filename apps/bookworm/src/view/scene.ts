import { listen } from '@lexicade/engine-core/listen'
import { createMotion } from '@lexicade/engine-core/motion'
import { createStage } from '@lexicade/engine-core/stage'
import type { SceneOptions } from '@lexicade/ui-kit/game'
import { loadLettering } from '@lexicade/ui-kit/lettering'
import { computed, effect, signal, untracked } from '@preact/signals'
import { Color, PerspectiveCamera } from 'three'
import type { Game } from '../game.ts'
import type { dressPage } from './adventure/page-dressing.ts'
import { paintAtlas } from './atlas.ts'
import type { Blaze } from './blaze.ts'
import { createBoardView, USUAL_SKIN } from './board-view.ts'
import { createBook } from './book.ts'
import { frameCamera } from './camera.ts'
import type { Dressing } from './dressing.ts'
import type { Layout } from './layout.ts'
import { createLibrary } from './library.ts'
import { createParticles } from './particles.ts'
import { createPopUps } from './pop-ups.ts'
import { reactToPlay } from './reactions.ts'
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
  const sprites = createSprites(paintAtlas())
  const library = createLibrary()
  const book = createBook()
  const popUps = createPopUps()
  const dressing = signal<Dressing | undefined>(undefined)
  const skin = computed(() => dressing.value?.skin ?? USUAL_SKIN)
  const board = createBoardView({ host, speller, motion, particles, skin })
  const mood = computed(
    () =>
      dressing.value?.moodOf(host.state.value) ?? moodOf(host.state.value, speller.verdict.value),
  )
  const worm = createWorm(mood, reducedMotion)
  stage.scene.add(library.root, book.root, popUps.root, board.root, worm.root, sprites.mesh)
  stage.scene.fog = library.fog
  stage.scene.background = new Color('#3b1f12')

  const framing = computed(() => frameCamera(camera, stage.size.value, layout.value))
  effect(() => {
    const parts = { host, speller, motion, particles, tiles: board.tiles }
    const { page } = host.round.value.content
    const own = untracked(() => page?.dress(parts))
    if (own) stage.scene.add(own.root)
    book.root.visible = popUps.root.visible = !own
    dressing.value = own
    return own?.dispose
  })
  effect(() => {
    for (const thing of [book, popUps, worm, dressing.value]) thing?.fit(framing.value)
    stage.wake()
  })

  const tweened = { raised: 0, blaze: 0 }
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
    const easing = burned ? 'in' : 'overshoot'
    motion.to(
      tweened,
      { blaze: Number(burned) },
      { ms: burned ? 1300 : 500, delay: burned ? 400 : 0 },
    )
    motion.to(tweened, { raised: Number(!burned) }, { ms: 900, easing })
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
    popUps.raise(tweened.raised)
    dressing.peek()?.update(time, tweened.blaze)
    library.light(dressing.peek()?.light, tweened.blaze * (0.93 + 0.07 * Math.sin(time * 9)))
    blaze?.update(seconds, time, tweened.blaze)
    sprites.redraw((draw) => {
      library.addSprites(draw, time)
      board.addSprites(draw, time)
      dressing.peek()?.addSprites(draw, time)
      blaze?.addSprites(draw, time)
      worm.addSprites(draw, time)
      particles.addSprites(draw)
    })
    return isMoving
  })
  return container
}
