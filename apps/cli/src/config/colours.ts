import { colord, extend } from 'colord'
import a11y from 'colord/plugins/a11y'
import names from 'colord/plugins/names'

extend([a11y, names])

/** WCAG's ratio for ordinary text. Black or white reaches it on any colour. */
const MIN_CONTRAST = 4.5
const INKS = ['#23283d', '#ffffff']

/** A colour in hex, and one for text that can be read on it. */
export interface Swatch {
  colour: string
  ink: string
}

export const isColour = (text: string): boolean =>
  colord(text).isValid() && colord(text).alpha() === 1

export function swatchOf(text: string): Swatch {
  const colour = colord(text).toHex()
  const ink = INKS.find((each) => colord(each).contrast(colour) >= MIN_CONTRAST)
  return { colour, ink: ink ?? '#000000' }
}
