import { listen } from '@lexicade/engine-core/listen'
import { createMotion } from '@lexicade/engine-core/motion'
import { createStage } from '@lexicade/engine-core/stage'
import type { Shell } from '@lexicade/ui-kit/context'
import { computed, effect, type ReadonlySignal } from '@preact/signals'
import { Color, PerspectiveCamera } from 'three'
import type { Layout } from '../layout.ts'
import type { GameSession, Speller } from '../speller.ts'
import { createBoardView } from './board-view.ts'
import { createBook } from './book.ts'
import { frameCamera } from './framing.ts'
import { paintBlaze } from './hazards.ts'
import { createLibrary } from './library.ts'
import { createParticles } from './particles.ts'
import { createPopUps } from './pop-ups.ts'
import { reactToPlay } from './reactions.ts'
import { createSprites } from './sprites.ts'
import { moodOf } from './worm/mood.ts'
import { createWorm } from './worm/worm.ts'

interface SceneOptions {
  session: GameSession
  speller: Speller
  layout: ReadonlySignal<Layout>
}

export function showScene(
  {
    stageElement,
    quality,
    reducedMotion,
  }: Pick<Shell, 'stageElement' | 'quality' | 'reducedMotion'>,
  { session, speller, layout }: SceneOptions,
): void {
  const camera = new PerspectiveCamera(undefined, undefined, 5, 50)
  const stage = createStage({ container: stageElement, camera, quality })
  const motion = createMotion(reducedMotion)
  const particles = createParticles(() => reducedMotion.peek())
  const sprites = createSprites()
  const library = createLibrary()
  const book = createBook()
  const popUps = createPopUps()
  const board = createBoardView({ session, speller, motion, particles })
  const worm = createWorm(
    computed(() => moodOf(session.state.value, speller.verdict.value)),
    reducedMotion,
  )
  stage.scene.add(library.root, book.root, popUps.root, board.root, worm.root, sprites.mesh)
  stage.scene.fog = library.fog
  stage.scene.background = new Color('#3b1f12')

  const framing = computed(() => frameCamera(camera, stage.size.value, layout.value))
  effect(() => {
    for (const thing of [book, popUps, worm]) thing.fit(framing.value)
    stage.wake()
  })

  const story = { raised: 0, blaze: 0 }
  const hasBurned = computed(() => session.state.value.ending === 'burned')
  hasBurned.subscribe((burned) => {
    motion.to(story, { blaze: Number(burned) }, { ms: 700, delay: burned ? 400 : 0 })
    motion.to(story, { raised: Number(!burned) }, { ms: 900, easing: burned ? 'in' : 'overshoot' })
  })

  reactToPlay({ session, speller, tiles: board.tiles, worm, particles, motion })
  session.state.subscribe(stage.wake)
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
    board.update(seconds, time, story.blaze)
    worm.update(seconds, time)
    popUps.raise(story.raised)
    library.redden(story.blaze)
    sprites.redraw((draw) => {
      library.paint(draw, time)
      board.paint(draw, time)
      paintBlaze(draw, story.blaze, time)
      worm.paint(draw, time)
      particles.paint(draw)
    })
    return isMoving
  })
}
