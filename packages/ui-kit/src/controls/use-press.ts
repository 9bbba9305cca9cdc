import { onPress, type PressHandlers } from '@lexicade/engine-core/press'
import type { RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'

/** `onPress` for the element that gets the returned ref, with the latest render's handlers. */
export function usePress<Target extends HTMLElement | SVGElement>(
  handlers: PressHandlers,
): RefObject<Target | null> {
  const element = useRef<Target>(null)
  const latest = useRef(handlers)
  latest.current = handlers
  useLayoutEffect(() => {
    if (!element.current) return undefined
    return onPress(element.current, {
      down: (event) => latest.current.down(event),
      click: (event) => latest.current.click?.(event),
    })
  }, [])
  return element
}
