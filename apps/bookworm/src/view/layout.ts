/** A rectangle in CSS pixels. */
type Box = Pick<DOMRectReadOnly, 'left' | 'top' | 'width' | 'height'>

/** The boxes that the HUD leaves for the board and the worm. */
export interface Layout {
  board: Box
  wormBox: Box
}
