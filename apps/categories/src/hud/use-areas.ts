import type { RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { AREA_NAMES, type Areas, type Box } from '../view/layout.ts'

/** Smaller than this, a block would be inside out. */
const LEAST_SIDE = 8

function boxOf(element: Element | null | undefined): Box {
  const { left, top, width, height } = element?.getBoundingClientRect() ?? new DOMRect()
  return {
    x: left + width / 2,
    y: top + height / 2,
    width: Math.max(LEAST_SIDE, width),
    height: Math.max(LEAST_SIDE, height),
  }
}

/** Reports where CSS has put each `.area-<name>` below the returned root, now and as that changes. */
export function useAreas(report: (areas: Areas) => void): RefObject<HTMLDivElement | null> {
  const root = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const elements = AREA_NAMES.map((name) => root.current?.querySelector(`.area-${name}`))
    function measure(): void {
      const entries = AREA_NAMES.map((name, index) => [name, boxOf(elements[index])])
      report(Object.fromEntries(entries))
    }
    const observer = new ResizeObserver(measure)
    for (const element of [root.current, ...elements]) if (element) observer.observe(element)
    measure()
    return () => observer.disconnect()
  }, [report])
  return root
}
