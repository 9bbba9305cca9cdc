import { mirrored, type Part } from '@lexicade/engine-core/modelling'
import { Group } from 'three'
import { groundAt } from '../sim/collision.ts'
import { isNearTeacher, TEACHER } from '../sim/room.ts'
import { isAtRest, WALK_SPEED, type Walker } from '../sim/walker.ts'
import { createBlobShadow, createFigure, turnTowards, type Pose } from './figure.ts'
import { breathing, cheering, SCRATCHING_HEAD, type Frame } from './gestures.ts'
import { PALETTE } from './palette.ts'
import { moved, ring, roundedBox } from './shapes.ts'

const TURN_RATE = 12
const LANDING_SECONDS = 0.12
/** In seconds: after `wait`, an idle pupil looks back at the player for `lasts` out of `every`. */
const GLANCE = { wait: 2.5, every: 8, lasts: 4.5 }

function backpack(): Part[] {
  const strap = (): Part => ring(PALETTE.orange, [0.21, 0.028], [0, 0, 0])
  return [
    roundedBox(PALETTE.orange, [0.42, 0.44, 0.22], [0, 0.24, -0.27]),
    roundedBox(PALETTE.yellow, [0.28, 0.17, 0.09], [0, 0.17, -0.39]),
    ...mirrored((side) => moved([strap()], [side * 0.15, 0.27, 0], { y: Math.PI / 2 })),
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
  update(walker: Walker, frame: Frame): void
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

  function choosePose(walker: Walker, { time, reaction }: Frame): Partial<Pose> {
    if (!walker.isGrounded) return leaping(walker)
    if (groundedSeconds < LANDING_SECONDS) return { ...walking(walker), stretch: 0.78 }
    if (!isAtRest(walker)) return walking(walker)
    if (reaction) return reaction.to === 'wrong' ? SCRATCHING_HEAD : cheering(reaction.age)
    const waited = idleSeconds - GLANCE.wait
    // Before the first step the pupil looks back, so that the opening view shows a face.
    const isNewcomer = walker.steps === 0 && !isNearTeacher(walker)
    const isGlancing = isNewcomer || (waited >= 0 && waited % GLANCE.every < GLANCE.lasts)
    return { ...breathing(time), ...(isGlancing && glancingBack(figure.root.rotation.y)) }
  }

  function update(walker: Walker, frame: Frame): void {
    const { x, y, z } = walker
    const { root } = figure
    const facesTeacher = isAtRest(walker) && (frame.isTalking || isNearTeacher(walker))
    idleSeconds = isAtRest(walker) && !facesTeacher ? idleSeconds + frame.time - lastTime : 0
    groundedSeconds = walker.isGrounded ? groundedSeconds + frame.seconds : 0
    lastTime = frame.time

    const heading = facesTeacher ? Math.atan2(TEACHER.x - x, TEACHER.z - z) : walker.heading
    root.position.set(x, y, z)
    root.rotation.y = turnTowards(root.rotation.y, heading, TURN_RATE, frame.seconds)
    figure.pose(choosePose(walker, frame), frame.seconds, frame.time)
    const ground = Math.min(y, groundAt(walker))
    shadow.position.set(x, ground, z)
    shadow.scale.setScalar((ground > 0 ? 0.7 : 1) / (1 + (y - ground) * 0.35))
  }

  return { root: new Group().add(figure.root, shadow), update }
}
