import type { Part } from '@lexicade/engine-core/modelling'
import { Group } from 'three'
import { groundAt } from '../sim/collision.ts'
import { isNearTeacher, TEACHER } from '../sim/room.ts'
import { isAtRest, WALK_SPEED, type Walker } from '../sim/walker.ts'
import { createBlobShadow } from './blob-shadow.ts'
import { createFigure, turnTowards, type Pose } from './figure.ts'
import { breathing, cheering, SCRATCHING_HEAD, type Moment } from './gestures.ts'
import { PALETTE } from './palette.ts'
import { cushion, mirrored, moved, ring } from './shapes.ts'

const TURN_RATE = 12
const LANDING_SECONDS = 0.12
/** An idle pupil looks back at the player: `lasts` seconds in `every`, after a `wait`. */
const GLANCE = { wait: 2.5, every: 8, lasts: 4.5 }

function backpack(): Part[] {
  return [
    cushion(PALETTE.orange, [0.42, 0.44, 0.22], [0, 0.24, -0.27]),
    cushion(PALETTE.yellow, [0.28, 0.17, 0.09], [0, 0.17, -0.39]),
    ...mirrored((side) =>
      moved([ring(PALETTE.orange, [0.21, 0.028], [0, 0, 0])], [side * 0.15, 0.27, 0], {
        y: Math.PI / 2,
      }),
    ),
  ]
}

function walking({ velocity, steps }: Walker): Partial<Pose> {
  const pace = Math.min(1, Math.hypot(velocity.x, velocity.z) / WALK_SPEED)
  const swing = Math.cos(steps * Math.PI)
  return {
    stride: swing * pace * 1.05,
    hop: (1 - Math.abs(swing)) * pace * 0.11,
    twist: swing * pace * -0.14,
    lean: pace * 0.14,
  }
}

function leaping({ riseSpeed }: Walker): Partial<Pose> {
  const arms = riseSpeed > 0 ? 2.1 : 1.4
  return { stride: 0.6, leftArm: arms, rightArm: arms, stretch: 1 + Math.abs(riseSpeed) * 0.02 }
}

/** Turns the shoulders and head towards the camera, as far as they go. */
function glancingBack(facing: number): Partial<Pose> {
  const turn = -Math.atan2(Math.sin(facing), Math.cos(facing))
  return { twist: turn * 0.4, headTurn: turn * 0.38, nod: -0.22 }
}

export interface Pupil {
  root: Group
  update(walker: Walker, moment: Moment): void
}

export function createPupil(): Pupil {
  const figure = createFigure({
    body: backpack(),
    head: [],
    leftArm: [],
    top: PALETTE.figure,
    shoes: PALETTE.white,
    blinkOffset: 1,
  })
  const shadow = createBlobShadow()
  figure.root.rotation.y = Math.PI
  let idleSeconds = 0
  let groundedSeconds = LANDING_SECONDS
  let lastTime = 0

  function choosePose(walker: Walker, { time, reaction }: Moment): Partial<Pose> {
    if (!walker.isGrounded) return leaping(walker)
    if (groundedSeconds < LANDING_SECONDS) return { ...walking(walker), stretch: 0.78 }
    if (!isAtRest(walker)) return walking(walker)
    if (reaction?.verdict === 'right') return cheering(reaction.age)
    if (reaction) return SCRATCHING_HEAD
    const waited = idleSeconds - GLANCE.wait
    // The game opens on a glance, so that the first picture has a face in it.
    const isNewcomer = walker.steps === 0 && !isNearTeacher(walker)
    const isGlancing = isNewcomer || (waited >= 0 && waited % GLANCE.every < GLANCE.lasts)
    return { ...breathing(time), ...(isGlancing && glancingBack(figure.root.rotation.y)) }
  }

  function update(walker: Walker, moment: Moment): void {
    const { x, y, z } = walker
    const { root } = figure
    const facesTeacher = isAtRest(walker) && (moment.isTalking || isNearTeacher(walker))
    idleSeconds = isAtRest(walker) && !facesTeacher ? idleSeconds + moment.time - lastTime : 0
    groundedSeconds = walker.isGrounded ? groundedSeconds + moment.seconds : 0
    lastTime = moment.time

    const heading = facesTeacher ? Math.atan2(TEACHER.x - x, TEACHER.z - z) : walker.heading
    root.position.set(x, y, z)
    root.rotation.y = turnTowards(root.rotation.y, heading, TURN_RATE, moment.seconds)
    figure.pose(choosePose(walker, moment), moment.seconds, moment.time)
    const ground = Math.min(y, groundAt(walker))
    shadow.position.set(x, ground, z)
    shadow.scale.setScalar((ground > 0 ? 0.7 : 1) / (1 + (y - ground) * 0.35))
  }

  return { root: new Group().add(figure.root, shadow), update }
}
