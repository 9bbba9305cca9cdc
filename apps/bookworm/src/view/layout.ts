/** A rectangle in CSS pixels. */
type Box = Pick<DOMRectReadOnly, 'left' | 'top' | 'width' | 'height'>

/** Where the page's CSS has made room for the board and the worm. The scene fits itself to it. */
export interface Layout {
  board: Box
  wormBox: Box
}
