import { useBoxes } from '@lexicade/ui-kit/boxes'
import type { ComponentChildren, VNode } from 'preact'
import type { Layout } from '../view/layout.ts'

/** The portrait box that the layout keeps for the stage. The camera frames whatever it measures. */
export function StageBox({
  onLayout,
  children,
}: {
  onLayout(layout: Layout): void
  children?: ComponentChildren
}): VNode {
  const slot = useBoxes({ stage: '.page' }, ({ stage }) => onLayout(stage))
  return (
    <div class="slot" ref={slot}>
      <div class="page">{children}</div>
    </div>
  )
}
