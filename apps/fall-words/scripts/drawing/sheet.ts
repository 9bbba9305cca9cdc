import { writeFileSync } from 'node:fs'
import { Resvg } from '@resvg/resvg-js'
import { STAGE } from '../../src/sim/stage.ts'

const CELL = { width: STAGE.width + 1, height: STAGE.height + 2 }

export interface Cell {
  caption: string
  picture: string
}

interface Layout {
  columns: number
  cellPixels: number
}

export function drawSheet(cells: readonly Cell[], { columns, cellPixels }: Layout): string {
  const groups = cells.map(({ caption, picture }, at) => {
    const [x, y] = [(at % columns) * CELL.width, Math.floor(at / columns) * CELL.height]
    const size = Math.min(0.7, 17 / caption.length)
    const text = `<text y="${STAGE.height + 1.2}" font-size="${size}">${caption.replaceAll('&', '&amp;')}</text>`
    return `<g transform="translate(${x + 0.7} ${y + 0.5})">${picture}${text}</g>`
  })
  const width = Math.max(1, Math.min(columns, cells.length)) * CELL.width
  const height = Math.max(1, Math.ceil(cells.length / columns)) * CELL.height
  const scale = cellPixels / CELL.width
  const size = `width="${width * scale}" height="${height * scale}" viewBox="0 0 ${width} ${height}"`
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="DejaVu Sans, sans-serif">${groups.join('')}</svg>`
}

export function writeSheet(path: string, cells: readonly Cell[], layout: Layout): void {
  writeFileSync(path, new Resvg(drawSheet(cells, layout), { background: 'white' }).render().asPng())
}
