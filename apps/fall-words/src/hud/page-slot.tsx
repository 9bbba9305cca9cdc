import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Services } from './services.ts'

/** The portrait box that the layout keeps for the stage. The camera frames whatever it measures. */
export function PageSlot({
  page,
  children,
}: Pick<Services, 'page'> & { children?: ComponentChildren }): VNode {
  const element = useRef<HTMLDivElement>(null)

  useLayoutEffect(() => {
    const box = element.current
    if (!box) return undefined
    const measure = (): void => void (page.value = box.getBoundingClientRect())
    // The box can move without changing size, but only when something around it does.
    const resizes = new ResizeObserver(measure)
    for (const each of [box, box.parentElement, box.closest('main')])
      if (each) resizes.observe(each)
    measure()
    return () => resizes.disconnect()
  }, [page])

  return (
    <div class="slot">
      <div class="page" ref={element}>
        {children}
      </div>
    </div>
  )
}
