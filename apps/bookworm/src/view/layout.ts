/** A rectangle in CSS pixels. */
type Box = Pick<DOMRectReadOnly, 'left' | 'top' | 'width' | 'height'>

/** The boxes that the HUD leaves for the board, the worm, whoever faces it and the bookcase. */
export interface Layout {
  board: Box
  wormBox: Box
  sideBox: Box
  shelfBox: Box
}
