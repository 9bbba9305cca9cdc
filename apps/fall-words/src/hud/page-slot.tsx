import { useBoxes } from '@lexicade/ui-kit/boxes'
import type { ComponentChildren, VNode } from 'preact'
import type { Services } from './services.ts'

/** The portrait box that the layout keeps for the stage. The camera frames whatever it measures. */
export function PageSlot({
  page,
  children,
}: Pick<Services, 'page'> & { children?: ComponentChildren }): VNode {
  const slot = useBoxes({ page: '.page' }, (boxes) => (page.value = boxes.page))
  return (
    <div class="slot" ref={slot}>
      <div class="page">{children}</div>
    </div>
  )
}
