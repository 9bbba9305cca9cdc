import type { Stage } from '@lexicade/engine-core/stage'
import type { SceneOptions } from '@lexicade/ui-kit/game'
import { computed } from '@preact/signals'
import { Group, Vector3, type PerspectiveCamera } from 'three'
import type { Game } from '../../game.ts'
import type { LessonPlay } from '../../play/lesson/lesson-play.ts'
import { isProjectorState } from '../../rules/quiz.ts'
import type { Point } from '../../sim/simulation.ts'
import { createSlate } from '../chalkboard.ts'
import type { Frame } from '../gestures.ts'
import type { Layout } from '../scene.ts'
import { createAnswerMats } from './answer-mats.ts'
import { createBalloons } from './balloons.ts'
import { findBoardContent } from './board-content.ts'
import { createLessonBoard } from './lesson-board.ts'
import { boardShot, PROJECTOR_SHOT, roomShot } from './lesson-shots.ts'
import { createProgressStars } from './progress-stars.ts'
import { aim, createCameraEase, type Shot } from './shots.ts'

interface LessonSceneOptions extends SceneOptions<Game, Layout> {
  stage: Stage
  camera: PerspectiveCamera
  play: LessonPlay
  react(to: 'ending'): void
}

/** What a lesson adds to the room. */
export interface LessonScene {
  isAsking(): boolean
  /** Call it once the camera follows the pupil, as it may take the camera over. Gives true while anything moves. */
  update(frame: Frame, pupil: Point): boolean
}

/** The seconds for which the camera eases back to following the pupil. */
const RELEASE_SECONDS = 1
/** In pixels. A space lower than this has no room for whole figures below the board. */
const SHALLOW_HEIGHT = 260

export function createLessonScene(options: LessonSceneOptions): LessonScene {
  const { game, play, stage, camera, layout, reducedMotion } = options
  const { host } = game
  const slate = createSlate(createLessonBoard(() => findBoardContent(game, play), stage.wake))
  const [mats, stars, balloons] = [createAnswerMats(), createProgressStars(), createBalloons()]
  const root = new Group().add(slate, mats.root)
  const ease = createCameraEase(camera)
  let sinceShot = Infinity
  let sinceEnding: number | undefined
  stage.scene.add(root)
  options.dress(async () => stage.add(root.add(stars.mesh, balloons.mesh)))

  computed(() => play.card.value?.kind === 'ending').subscribe((hasEnded) => {
    sinceEnding = hasEnded ? 0 : undefined
    if (hasEnded) options.react('ending')
  })

  function chooseShot(pupil: Point, { width, height }: DOMRect): Shot | undefined {
    const spots = play.walk.spots.peek()
    if (isProjectorState(host.state.peek())) return PROJECTOR_SHOT
    if (spots.length > 0) return roomShot(spots, pupil, width / height)
    return play.card.peek() && boardShot(pupil, height < SHALLOW_HEIGHT)
  }

  function moveCamera(pupil: Point, seconds: number): boolean {
    const box = layout.peek().scene
    const shot = box && chooseShot(pupil, box)
    if (shot) aim(camera, shot, box, stage.size.peek())
    // Before easing, so that the signs stand still while the camera comes to them.
    placeSigns()
    sinceShot = shot ? 0 : sinceShot + seconds
    // It eases ever faster, so that it has caught up by the time that it lets go.
    return ease(
      seconds * (1 + 6 * Math.min(sinceShot, RELEASE_SECONDS)),
      reducedMotion.peek() || sinceShot > RELEASE_SECONDS,
    )
  }

  function placeSigns(): void {
    const signs = play.walk.spots.peek().map(({ x, y, z, size }) => {
      const point = new Vector3(x, y, z + size * 0.8).project(camera)
      return {
        x: Math.round((point.x + 1) * 1000) / 2000,
        y: Math.round((1 - point.y) * 1000) / 2000,
      }
    })
    if (JSON.stringify(signs) !== JSON.stringify(play.signs.peek())) play.signs.value = signs
  }

  return {
    isAsking() {
      const card = play.card.peek()
      return card?.kind === 'task' && !card.feedback
    },
    update({ seconds, time }, pupil) {
      const { lesson, quiz } = host.round.peek().content
      const step = reducedMotion.peek() ? 10 : seconds
      if (sinceEnding !== undefined) sinceEnding += step
      root.visible = lesson !== undefined
      mats.update(play.walk.spots.peek(), step)
      const cheer = sinceEnding !== undefined && sinceEnding < 4 ? sinceEnding : undefined
      const moving = [
        moveCamera(pupil, seconds),
        stars.update(quiz.progressOf(host.state.peek()), step, cheer),
        balloons.update(sinceEnding, time),
        (play.walk.stay.peek()?.amount ?? 1) < 1,
      ]
      return moving.includes(true)
    },
  }
}
