// Importing this gives the simulation the shapes of accented letters, digits and marks.
import extraGlyphs from '../../sim/data/extra-glyphs.json' with { type: 'json' }
import { addGlyphs } from '../../sim/glyphs.ts'

addGlyphs(extraGlyphs)
