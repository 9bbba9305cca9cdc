import { create } from 'nipplejs'
import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import './joystick.css'

/** How far the knob travels, as a share of the base's width. */
const TRAVEL = 0.72
/** A thumb that only rests near the middle moves nothing. */
const DEAD_ZONE = 0.15

interface JoystickProps {
  /** From −1 to 1, with right and up positive. Letting go, or removing the joystick, gives 0, 0. */
  onTilt(x: number, y: number): void
  class?: string
}

/**
 * A thumb stick that follows one finger and leaves the others free. Size it with `--joystick-size`.
 * Screen readers skip it, so offer keys or buttons too.
 */
export function Joystick({ onTilt, class: extra = '' }: JoystickProps): VNode {
  const base = useRef<HTMLDivElement>(null)
  const latestOnTilt = useRef(onTilt)
  latestOnTilt.current = onTilt

  useLayoutEffect(() => {
    const zone = base.current
    if (!zone) return undefined
    const release = (): void => latestOnTilt.current(0, 0)
    const stick = create({
      zone,
      mode: 'static',
      position: { left: '50%', top: '50%' },
      size: zone.offsetWidth * TRAVEL,
      // The layout may move the base without resizing it.
      dynamicPage: true,
      restOpacity: 1,
    })
    stick.on('move', ({ data: { vector } }) => {
      if (Math.hypot(vector.x, vector.y) < DEAD_ZONE) release()
      else latestOnTilt.current(vector.x, vector.y)
    })
    stick.on('end', release)
    return () => {
      stick.destroy()
      release()
    }
  }, [])

  return <div ref={base} class={`lx-joystick ${extra}`} aria-hidden="true" />
}
