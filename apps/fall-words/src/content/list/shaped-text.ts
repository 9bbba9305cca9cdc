import { toFalling, withoutAccents } from '@lexicade/classroom/fit/falling-letters'
import { hasGlyph } from '../../sim/glyphs.ts'

const hasShape = (char: string): boolean => char === ' ' || hasGlyph(char)

/** Text in the shapes that have arrived so far. A letter may do without its accent, and a mark is left out. */
export const shapedText = (text: string): string =>
  [...toFalling(text)]
    .map((char) => (hasShape(char) ? char : withoutAccents(char)))
    .filter(hasShape)
    .join('')
