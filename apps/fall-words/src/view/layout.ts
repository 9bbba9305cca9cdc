import { STAGE } from '../sim/stage.ts'

/** Where the stage lies in the window, in CSS pixels. The HUD's layout decides it. */
export type Layout = Pick<DOMRectReadOnly, 'left' | 'top' | 'width' | 'height'>

export function toStagePoint(
  layout: Layout,
  { clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>,
): { x: number; y: number } {
  return {
    x: STAGE.left + ((clientX - layout.left) / layout.width) * STAGE.width,
    y: STAGE.top - ((clientY - layout.top) / layout.height) * STAGE.height,
  }
}
