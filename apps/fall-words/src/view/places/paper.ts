import type { Place } from '../../content/places.ts'

/** Lengths here are in the pictures' own pixels, of which a unit of the stage has 50. */
const DOODLE_TILE = 400
const RULING_TILE = 50

/** Each place writes on its own paper: one tile of its ruling, and the width of the lines. */
const RULINGS: Record<Place, [path: string, width: number]> = {
  slopes: ['M0 25h50', 1.5],
  racks: ['M12 12h0m25 25h0', 4],
  bumpers: ['M0 25h50M25 0v50', 12],
  welds: ['M0 12h50M0 37h50M12 0v50M37 0v50', 1.2],
  bridges: ['M0 25h50M25 0v50', 1.5],
  switches: ['M20 25h10m-5-5v10', 1.5],
  seesaws: ['M0 50L50 0', 7],
  gravity: ['M0 25q12.5-12 25 0t25 0', 2],
  strokes: ['M0 0l50 50M0 50L50 0', 1.2],
  finale: ['M25 30c-11-7-5-14 0-8 5-6 11 1 0 8z', 2],
}

/** SVG paths, each about 40 across and centred on the origin. */
const ALIEN =
  'M0 18c-9 0-17-9-17-17s8-13 17-13 17 5 17 13S9 18 0 18zM-11 0q6 0 7 6-6 0-7-6zM11 0q-6 0-7 6 6 0 7-6zM-3 11q3 2 6 0M-6-12l-4-8m-2-2a2 2 0 104 0 2 2 0 10-4 0M6-12l4-8m-2-2a2 2 0 104 0 2 2 0 10-4 0'
const HEART = 'M0 14C-22-1-12-20 0-7 12-20 22-1 0 14z'
const CANDY =
  'M-9 0a9 9 0 1018 0A9 9 0 10-9 0l-11-7q2 7 0 14zM9 0l11-7q-2 7 0 14zM-4-8q6 7 2 17M3-8q4 6 2 15'
const LOLLIPOP = 'M0 5a12 12 0 10-12-12A9 9 0 006-7 6 6 0 00-6-7a3 3 0 006 0M0 5q-11-1-12-12M0 5v18'
const SAUCER = 'M-9-3a9 10 0 0118 0q-9 4-18 0C-30 2-18 9 0 9S30 2 9-3M-8 14l-3 6M0 15v7m8-8l3 6'
const LETTER = 'M-16-11h32v22h-32zM-16-11L0 3l16-14'
const TWINKLE = 'M0-6q1 5 6 6-5 1-6 6-1-5-6-6 5-1 6-6z'

/** Positions are percentages of the tile, and angles are in radians. */
const DOODLES: [path: string, x: number, y: number, angle: number][] = [
  [ALIEN, 14, 14, -0.25],
  [HEART, 45, 9, 0.3],
  [CANDY, 76, 17, -0.5],
  [LOLLIPOP, 36, 38, 0.4],
  [SAUCER, 66, 46, -0.2],
  [HEART, 9, 52, -0.3],
  [HEART, 91, 42, 0.2],
  [CANDY, 24, 78, 0.5],
  [ALIEN, 54, 76, 0.2],
  [LETTER, 86, 80, -0.3],
  [TWINKLE, 57, 27, 0],
  [TWINKLE, 19, 34, 0],
  [TWINKLE, 38, 60, 0],
  [TWINKLE, 76, 64, 0],
  [TWINKLE, 6, 92, 0],
  [TWINKLE, 68, 95, 0],
]

interface Box {
  x: number
  y: number
  width: number
  height: number
}

function tile(context: CanvasRenderingContext2D, box: Box, size: number, paint: () => void): void {
  for (let x = Math.floor(box.x / size) * size; x < box.x + box.width; x += size) {
    for (let y = Math.floor(box.y / size) * size; y < box.y + box.height; y += size) {
      context.save()
      context.translate(x, y)
      paint()
      context.restore()
    }
  }
}

/** Rules `box` as the place's paper, and doodles aliens, hearts and sweets on it. */
export function paintPaper(context: CanvasRenderingContext2D, place: Place, box: Box): void {
  const [path, lineWidth] = RULINGS[place]
  const ruling = new Path2D(path)
  const strokeStyle = `rgb(255 255 255 / ${lineWidth > 5 ? 0.2 : 0.55})`
  // Round ends would overlap where one tile's line meets the next.
  const lineCap = place === 'racks' ? 'round' : 'butt'
  Object.assign(context, { strokeStyle, lineWidth, lineCap, lineJoin: 'round' })
  tile(context, box, RULING_TILE, () => context.stroke(ruling))

  Object.assign(context, { lineWidth: 1.7, lineCap: 'round' })
  for (const [doodle, x, y, angle] of DOODLES) {
    context.strokeStyle = doodle === HEART ? 'rgb(226 110 150 / 0.2)' : 'rgb(60 100 150 / 0.12)'
    tile(context, box, DOODLE_TILE, () => {
      context.translate((x * DOODLE_TILE) / 100, (y * DOODLE_TILE) / 100)
      context.rotate(angle)
      context.scale(0.8, 0.8)
      context.stroke(new Path2D(doodle))
    })
  }
}
