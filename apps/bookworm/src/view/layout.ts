/** A rectangle in CSS pixels. */
type Box = Pick<DOMRectReadOnly, 'left' | 'top' | 'width' | 'height'>

/** The boxes that the HUD leaves for the board, the worm and whoever faces it. */
export interface Layout {
  board: Box
  wormBox: Box
  sideBox: Box
}
