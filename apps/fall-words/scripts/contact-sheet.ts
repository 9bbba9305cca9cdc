import { SOLUTIONS } from '../src/content/level-solutions.ts'
import { CHAPTERS } from '../src/content/levels.ts'
import { STAGE } from '../src/sim/stage.ts'
import { drawLevel } from './draw-level.ts'

/** Prints an SVG of every level with its solution, a chapter to a row. */
const CELL = { width: STAGE.width + 0.5, height: STAGE.height + 1.5 }

const cells = CHAPTERS.flatMap(({ levels }, row) =>
  levels.map((level, column) => {
    const caption = `<text y="${STAGE.height + 0.9}" font-size="0.8">${level.name}</text>`
    const picture = drawLevel(level, SOLUTIONS[level.id] ?? [])
    return `<g transform="translate(${column * CELL.width} ${row * CELL.height})">${picture}${caption}</g>`
  }),
)
const columns = Math.max(...CHAPTERS.map(({ levels }) => levels.length))
const viewBox = `0 0 ${columns * CELL.width} ${CHAPTERS.length * CELL.height}`
console.log(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${cells.join('')}</svg>`)
