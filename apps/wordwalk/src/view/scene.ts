import { createMotion, type Timing } from '@lexicade/engine-core/motion'
import { shadeByVertex } from '@lexicade/engine-core/shading'
import { createStage } from '@lexicade/engine-core/stage'
import { isMissingWebGl, type SceneOptions } from '@lexicade/ui-kit/game'
import { loadLettering } from '@lexicade/ui-kit/lettering'
import { Color, Fog, MeshBasicMaterial } from 'three'
import type { Game } from '../game.ts'
import { createCamera, frameCamera } from './camera.ts'
import { createChalkboard } from './chalkboard.ts'
import { createClock } from './clock.ts'
import type { Frame } from './gestures.ts'
import type { createLessonScene, LessonScene } from './lesson/lesson-scene.ts'
import { createMsMaya } from './ms-maya.ts'
import { PALETTE } from './palette.ts'
import { createPupil } from './pupil.ts'
import { createScenery } from './scenery.ts'
import { createStarBurst } from './star-burst.ts'

const FOG = { near: 16, far: 48 }
const REACTION_SECONDS = { right: 1.4, wrong: 1.4, ending: 5 }
const REFRAMING: Timing = { ms: 550, easing: 'inOut' }

export interface Layout {
  /** How far down the screen the warm-up's card begins: 1 when it is closed. */
  cardTop: number
  /** The part of the window that a lesson leaves for the room. */
  scene?: DOMRect
}

let lessonCode: { createLessonScene: typeof createLessonScene } | undefined

/** Asked for from here, so that three stays in this file's chunk. */
export async function loadLessonScene(): Promise<void> {
  lessonCode = await import('./lesson/lesson-scene.ts')
}

/** Draws the room for as long as the page lives, and drives the simulation from its frames. */
function showRoom(options: SceneOptions<Game, Layout>): void {
  const { container, quality, reducedMotion, layout, game } = options
  const { host, simulation, conversation } = game
  const camera = createCamera()
  const stage = createStage({ container, quality, camera })
  const motion = createMotion(reducedMotion)
  const unlit = shadeByVertex(new MeshBasicMaterial({ vertexColors: true }))
  const [board, clock] = [createChalkboard(), createClock(unlit)]
  const [pupil, msMaya, stars] = [createPupil(), createMsMaya(), createStarBurst()]
  stage.scene.background = new Color(PALETTE.sky)
  stage.scene.fog = new Fog(PALETTE.sky, FOG.near, FOG.far)
  const { bare, dressing } = createScenery(unlit)
  stage.scene.add(pupil.root, msMaya.root, board.mesh, ...bare)
  options.dress(async (pause) => {
    for (const make of [...dressing, () => [clock.root, stars.mesh]]) {
      stage.add(...make())
      await pause()
    }
  })

  const framing = { cardTop: 1, side: 0 }
  let lessonScene: LessonScene | undefined
  let reaction: Frame['reaction']
  let isTalking = false
  let time = 0

  const react = (to: NonNullable<Frame['reaction']>['to']): void => void (reaction = { to, age: 0 })
  host.round.subscribe(({ content: { quiz, page, lesson } }) => {
    const play = page?.playOf(game)
    if (play)
      lessonScene ??= lessonCode?.createLessonScene({ ...options, stage, camera, play, react })
    board.mesh.visible = !lesson
    pupil.root.visible = lesson?.course.options.mode !== 'projector'
    if (!lesson) board.show(quiz.title)
    stage.wake()
  })
  conversation.card.subscribe((card) => {
    stage.wake()
    if (isTalking === (card !== undefined)) return
    isTalking = !isTalking
    const side = simulation.walker.x < 0 ? 1 : -1
    motion.to(framing, { side: isTalking ? side : 0 }, REFRAMING)
  })
  layout.subscribe(({ cardTop }) => {
    motion.to(framing, { cardTop }, REFRAMING)
    stage.wake()
  })
  host.onEvent((verdict) => verdict !== 'noted' && react(verdict))

  function update(seconds: number): boolean {
    const { walker, focus, isMoving } = simulation.advance(seconds)
    const isReframing = motion.update(seconds)
    const isMotionReduced = reducedMotion.peek()
    if (!isMotionReduced) time += seconds
    if (reaction) reaction.age += seconds
    if (reaction && reaction.age > REACTION_SECONDS[reaction.to]) reaction = undefined
    // With reduced motion a reaction is one held pose.
    const shown = reaction && isMotionReduced ? { ...reaction, age: 0 } : reaction
    const isPointing = lessonScene?.isAsking() ?? false
    const frame = { seconds, time, isTalking, isPointing, reaction: shown }
    pupil.update(walker, frame)
    msMaya.update(pupil.root.visible ? walker : camera.position, frame)
    stars.update(
      walker,
      shown && shown.to !== 'wrong' && pupil.root.visible ? shown.age : undefined,
    )
    clock.show(new Date())
    frameCamera(camera, { ...framing, focus })
    const isLessonBusy = lessonScene?.update(frame, focus) ?? false
    return isMoving || isReframing || isLessonBusy || reaction !== undefined
  }

  stage.start(update)
}

export async function showScene(options: SceneOptions<Game, Layout>): Promise<void> {
  const { quiz, lesson } = options.game.host.round.peek().content
  await Promise.all([loadLettering(`A${quiz.title}`), lesson && loadLessonScene()])
  try {
    showRoom(options)
  } catch (error) {
    if (!isMissingWebGl(error)) throw error
    const { showFlatRoom } = await import('./flat/flat-room.tsx')
    showFlatRoom(options)
  }
}
