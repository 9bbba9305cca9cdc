import { parseArgs } from 'node:util'
import { LEVELS } from '../src/content/levels.ts'
import { chooseLevels } from './choose-levels.ts'
import { drawLevel } from './drawing/draw-level.ts'
import { drawSheet, writeSheet } from './drawing/sheet.ts'

/** `contact-sheet [CHAPTER or LEVEL…]` draws levels with their solutions: as SVG, or to `--png`. */
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { png: { type: 'string' }, bare: { type: 'boolean' } },
})
const levels = chooseLevels(positionals)
const cells = levels.map((level) => ({
  caption: `${LEVELS.indexOf(level) + 1} ${level.name}`,
  picture: drawLevel(level, values.bare ? [] : level.solution),
}))
const layout =
  levels.length > 20 ? { columns: 10, cellPixels: 200 } : { columns: 5, cellPixels: 340 }
if (values.png) writeSheet(values.png, cells, layout)
else console.log(drawSheet(cells, layout))
