import { signal, type ReadonlySignal, type Signal } from '@preact/signals'
import type { RefObject, VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Shell } from './context.ts'

function withAncestors(element: Element | null): Element[] {
  return element ? [element, ...withAncestors(element.parentElement)] : []
}

/**
 * Lets CSS lay out a 3D scene. It reports where the page has put each of `selectors` below the
 * returned root, at once and after every change. Both arguments are read when the root mounts.
 */
export function useBoxes<Name extends string>(
  selectors: Readonly<Record<Name, string>>,
  report: (boxes: Record<Name, DOMRect>) => void,
): RefObject<HTMLDivElement | null> {
  const root = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const found = Object.entries<string>(selectors).map(([name, selector]) => {
      const element = root.current?.querySelector(selector)
      if (!element) throw new Error(`Nothing to measure at “${selector}”.`)
      return { name, element }
    })
    let reported = ''

    function measure(): void {
      const boxes = found.map(({ name, element }) => [name, element.getBoundingClientRect()])
      if (JSON.stringify(boxes) === reported) return
      reported = JSON.stringify(boxes)
      report(Object.fromEntries(boxes))
    }

    // A box can move without changing size, but only when something around it does.
    const resizes = new ResizeObserver(measure)
    for (const each of found.flatMap(({ element }) => withAncestors(element))) resizes.observe(each)
    measure()
    return () => resizes.disconnect()
  }, [])
  return root
}

/** Shows a HUD that measures itself, and resolves with what it reports once it first has. */
export function mountMeasured<Layout>(
  shell: Pick<Shell, 'mount'>,
  hud: (report: (layout: Layout) => void) => VNode,
): Promise<ReadonlySignal<Layout>> {
  return new Promise((resolve) => {
    let layout: Signal<Layout> | undefined
    function report(next: Layout): void {
      layout ??= signal(next)
      layout.value = next
      resolve(layout)
    }
    shell.mount(hud(report))
  })
}
