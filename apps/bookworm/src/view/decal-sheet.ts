import { paintTexture } from '@lexicade/engine-core/painting'
import { fontOf } from '@lexicade/ui-kit/lettering'
import type { Texture } from 'three'
import { faceOf } from '../rules/board.ts'
import { letterValue } from '../rules/scoring.ts'

export const SHEET_COLUMNS = 9
export const SHEET_ROWS = 8
const CELL_PX = 192
/** Each decal is drawn in a square this wide, centred on the origin. */
const DRAWING_SIZE = 100
const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']

type Context = CanvasRenderingContext2D
type Painter = (context: Context) => void

function write(
  context: Context,
  text: string,
  size: number,
  x: number,
  y: number,
  colour: string,
): void {
  context.font = fontOf(size)
  context.fillStyle = colour
  context.fillText(text, x, y)
}

/** A letter and its value. The `edge` below the ink makes it look pressed into the tile. */
const stamp =
  (letter: string, ink: string, edge: string): Painter =>
  (context) => {
    const size = letter === 'Q' ? 46 : 62
    const baseline = size * 0.345
    write(context, faceOf(letter), size, 0.6, baseline + 2.2, edge)
    write(context, faceOf(letter), size, 0, baseline, ink)
    const value = letterValue(letter)
    if (value > 1) write(context, String(value), 19, 31, 36, ink)
  }

const shape =
  (path: string, colour = '#fff'): Painter =>
  (context) => {
    context.fillStyle = colour
    context.fill(new Path2D(path))
  }

const circle = (radius: number): string => `M0 ${-radius}a${radius} ${radius} 0 1 0 .01 0z`

const badge =
  (text: string): Painter =>
  (context) => {
    shape('M-18-29h36a29 29 0 010 58h-36a29 29 0 010-58z', '#2f180c')(context)
    write(context, text, 52, 0, 18, '#fff')
  }

function fade(context: Context, gradient: CanvasGradient, alphas: number[]): void {
  alphas.forEach((alpha, stop) =>
    gradient.addColorStop(stop / (alphas.length - 1), `rgb(255 255 255 / ${alpha})`),
  )
  context.fillStyle = gradient
  context.fillRect(-47, -47, 94, 94)
}

const SHAPES = {
  disc: shape(circle(46)),
  square: shape('M-46-46h92v92h-92z'),
  sparkle: shape('M0-46Q5-5 46 0Q5 5 0 46Q-5 5-46 0Q-5-5 0-46z'),
  drop: shape('M0-44C10-20 28-2 28 16a28 28 0 01-56 0C-28-2-10-20 0-44z'),
  glow: (context) =>
    fade(context, context.createRadialGradient(0, 0, 0, 0, 0, 47), [1, 0.8, 0.4, 0.1, 0]),
  beam: (context) =>
    fade(context, context.createLinearGradient(0, -47, 0, 47), [0, 0.3, 1, 0.3, 0]),
  flame(context) {
    shape(
      'M4-46C2-22 32-14 32 16a32 30 0 01-64 0c0-14 8-20 12-32 4 6 6 8 9 9C-12-24-6-38 4-46z',
      '#ff7a14',
    )(context)
    shape('M2-12C3 4 18 10 18 27a18 17 0 01-36 0C-18 12-3 6 2-12z', '#ffd84a')(context)
  },
  alert(context) {
    shape(circle(46))(context)
    shape(circle(38), '#c4200c')(context)
    write(context, '!', 68, 0, 25, '#fff')
  },
} satisfies Record<string, Painter>

export type Decal = keyof typeof SHAPES | `${'dark' | 'light'}-${string}` | `times-${number}`

const PAINTERS: [name: string, paint: Painter][] = [
  ...ALPHABET.flatMap((letter): [string, Painter][] => [
    [`dark-${letter}`, stamp(letter, '#361a08', 'rgb(255 246 214 / 0.8)')],
    [`light-${letter}`, stamp(letter, '#fffbe8', '#5c0b00')],
  ]),
  ...[2, 3, 4, 5].map((times): [string, Painter] => [`times-${times}`, badge(`×${times}`)]),
  ...Object.entries(SHAPES),
]

const INDEXES = new Map(PAINTERS.map(([name], index) => [name, index]))

export const indexOfDecal = (decal: Decal): number => INDEXES.get(decal) ?? 0

/** Every flat picture in the game, on one texture. */
export function paintDecalSheet(): Texture {
  const sheet = paintTexture(SHEET_COLUMNS * CELL_PX, SHEET_ROWS * CELL_PX, (context) => {
    const zoom = CELL_PX / DRAWING_SIZE
    context.textAlign = 'center'
    PAINTERS.forEach(([, paint], index) => {
      const x = ((index % SHEET_COLUMNS) + 0.5) * CELL_PX
      const y = (Math.floor(index / SHEET_COLUMNS) + 0.5) * CELL_PX
      context.setTransform(zoom, 0, 0, zoom, x, y)
      paint(context)
    })
  })
  sheet.premultiplyAlpha = true
  return sheet
}
