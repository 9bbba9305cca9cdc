import { createFixedStep } from '@lexicade/engine-core/fixed-step'
import { createEmitter, type Dispose } from '@lexicade/engine-core/listen'
import { guide, type Destination } from './guide.ts'
import { isNearTeacher, START, type Spot } from './room.ts'
import {
  isAtRest,
  placeWalker,
  stepWalker,
  TICKS_PER_SECOND,
  type Controls,
  type Walker,
  type WalkFact,
} from './walker.ts'

/** The fraction of its distance from the walker that the camera's focus covers each tick. */
const FOLLOW = { along: 0.12, up: 0.05 }
const FOCUS_SETTLED = 0.005

export interface Point extends Spot {
  y: number
}

export type Fact = WalkFact | 'stopped' | 'reached-teacher' | 'left-teacher'

/** Interpolated between the last two ticks, so that motion is smooth at any frame rate. */
interface Snapshot {
  walker: Walker
  /** The point that the camera follows, a little behind the walker. */
  focus: Point
  isMoving: boolean
}

export interface Simulation {
  readonly walker: Walker
  advance(seconds: number): Snapshot
  teleport(spot: Spot): void
  /** Where the pupil is being walked to, until they arrive or take over. */
  readonly destination: Destination | undefined
  walkTo(destination: Destination | undefined): void
  onTick(listener: () => void): Dispose
  onFact(listener: (fact: Fact) => void): Dispose
}

function lerp(from: Point, to: Point, alpha: number, upAlpha = alpha): Point {
  return {
    x: from.x + (to.x - from.x) * alpha,
    y: from.y + (to.y - from.y) * upAlpha,
    z: from.z + (to.z - from.z) * alpha,
  }
}

/** `readControls` is called once a tick. */
export function createSimulation(readControls: () => Controls): Simulation {
  const facts = createEmitter<Fact>()
  const ticks = createEmitter()
  let walker = placeWalker(START)
  let focus: Point = walker
  let previous = { walker, focus }
  let destination: Destination | undefined

  function steer(): Controls {
    const controls = readControls()
    const isIdle = controls.x === 0 && controls.z === 0
    const guided = destination && isIdle ? guide(walker, destination) : undefined
    if (!guided) destination = undefined
    return guided ?? controls
  }

  function reportRange(before: Spot): void {
    if (isNearTeacher(walker) === isNearTeacher(before)) return
    facts.emit(isNearTeacher(walker) ? 'reached-teacher' : 'left-teacher')
  }

  const clock = createFixedStep(TICKS_PER_SECOND, () => {
    previous = { walker, focus }
    const outcome = stepWalker(walker, steer())
    walker = outcome.walker
    focus = lerp(focus, walker, FOLLOW.along, FOLLOW.up)
    outcome.facts.forEach(facts.emit)
    reportRange(previous.walker)
    if (isAtRest(walker) && !isAtRest(previous.walker)) facts.emit('stopped')
    ticks.emit()
  })

  return {
    get walker() {
      return walker
    },
    advance(seconds) {
      const alpha = clock.advance(seconds)
      const lag = Math.hypot(focus.x - walker.x, focus.y - walker.y, focus.z - walker.z)
      const steps = previous.walker.steps + (walker.steps - previous.walker.steps) * alpha
      return {
        walker: { ...walker, ...lerp(previous.walker, walker, alpha), steps },
        focus: lerp(previous.focus, focus, alpha),
        isMoving: destination !== undefined || !isAtRest(walker) || lag > FOCUS_SETTLED,
      }
    },
    teleport(spot) {
      const before = walker
      focus = walker = placeWalker(spot)
      previous = { walker, focus }
      destination = undefined
      reportRange(before)
    },
    get destination() {
      return destination
    },
    walkTo: (next) => void (destination = next),
    onTick: ticks.on,
    onFact: facts.on,
  }
}
