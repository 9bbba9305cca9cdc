import extraGlyphs from '../../sim/data/extra-glyphs.json' with { type: 'json' }
import { addGlyphs } from '../../sim/glyphs.ts'

/** Gives the simulation the shapes of accented letters, digits and marks. */
export const addExtraGlyphs = (): void => addGlyphs(extraGlyphs)
