import type { ReadonlySignal } from '@preact/signals'
import { Easing, Tween } from '@tweenjs/tween.js'

const EASINGS = {
  linear: Easing.Linear.None,
  in: Easing.Quadratic.In,
  out: Easing.Cubic.Out,
  inOut: Easing.Cubic.InOut,
  overshoot: Easing.Back.Out,
  bounce: Easing.Bounce.Out,
  spring: Easing.Elastic.Out,
}

type Numbers<T> = { [Key in keyof T as T[Key] extends number ? Key : never]?: number }

export interface Timing {
  ms: number
  delay?: number
  easing?: keyof typeof EASINGS
  onDone?(): void
}

export interface Motion {
  /** Eases numeric properties of `target` to `goal`, replacing any tween of the same properties. */
  to<T extends object>(target: T, goal: Numbers<T>, timing: Timing): void
  after(ms: number, then: () => void): void
  /** Stops the tweens of `target`, or all tweens, without calling `onDone`. */
  cancel(target?: object): void
  /** Jumps every tween to its end, so that new input never waits for an animation. */
  finish(): void
  /** Call once a frame. Returns true while anything is moving. */
  update(seconds: number): boolean
}

interface Running {
  tween: Tween
  target: object
  keys: string[]
}

/** Tweens on game time. With reduced motion, each one ends in the next frame. */
export function createMotion(reducedMotion: ReadonlySignal<boolean>): Motion {
  const running = new Set<Running>()
  let now = 0

  function drop(matches: (entry: Running) => boolean): void {
    for (const entry of running) if (matches(entry)) running.delete(entry)
  }

  function to(target: object, goal: object, timing: Timing): void {
    const { ms, delay = 0, easing = 'out', onDone } = timing
    const keys = Object.keys(goal)
    drop((other) => other.target === target && other.keys.some((key) => keys.includes(key)))
    const tween = new Tween(target).to(goal, ms).delay(delay).easing(EASINGS[easing])
    const entry = { tween, target, keys }
    running.add(entry)
    tween.start(now).onComplete(() => {
      running.delete(entry)
      onDone?.()
    })
  }

  // `Set.forEach` visits entries added meanwhile, so tweens started by `onDone` end too.
  const finish = (): void => running.forEach(({ tween }) => tween.end())

  return {
    to,
    finish,
    after: (ms, onDone) => to({}, {}, { ms, onDone }),
    cancel: (target) => drop((entry) => target === undefined || entry.target === target),
    update(seconds) {
      const wasMoving = running.size > 0
      now += seconds * 1000
      if (reducedMotion.peek()) finish()
      else running.forEach(({ tween }) => tween.update(now))
      return wasMoving
    },
  }
}
