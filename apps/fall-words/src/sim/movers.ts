import type { ElementOf, LevelElement } from './elements.ts'
import type { PlanarBody } from './planar/planar-body.ts'
import { cosOf, sinOf } from './rotation.ts'
import { TICKS_PER_SECOND } from './stage.ts'

/** Puts a moving part where it is at `tick`, with the speed that takes it to the next. */
export type Mover = (tick: number) => void

export function slide(body: PlanarBody, slider: ElementOf<'slider'>): Mover {
  const period = slider.period * TICKS_PER_SECOND
  const progressAt = (tick: number): number => {
    const t = 1 - Math.abs((2 * (tick % period)) / period - 1)
    return t * t * (3 - 2 * t)
  }
  return (tick) => {
    const progress = progressAt(tick)
    const rate = (progressAt(tick + 1) - progress) * TICKS_PER_SECOND
    body.pose.x = slider.x + slider.travelX * progress
    body.pose.y = slider.y + slider.travelY * progress
    body.velocity.set(slider.travelX * rate, slider.travelY * rate, 0)
    body.moved()
  }
}

export function spin(body: PlanarBody, spinner: ElementOf<'spinner'>): Mover {
  const period = spinner.period * TICKS_PER_SECOND
  const sign = spinner.clockwise ? -1 : 1
  return (tick) => {
    const degrees = spinner.angle + (sign * 360 * (tick % period)) / period
    body.pose.cos = cosOf(degrees)
    body.pose.sin = sinOf(degrees)
    body.angularVelocity.z = (sign * 2 * Math.PI) / spinner.period
    body.moved()
  }
}

/** The seconds after which all moving parts are back where they began; 0 if there are none. */
export function cycleOf(elements: readonly LevelElement[]): number {
  const periods = elements.flatMap((element) => ('period' in element ? [element.period] : []))
  if (periods.length === 0) return 0
  let seconds = 1
  while (periods.some((period) => seconds % period !== 0)) seconds++
  return seconds
}
