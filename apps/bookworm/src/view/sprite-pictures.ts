import { fillPath } from '@lexicade/engine-core/painting'
import { fontOf } from '@lexicade/ui-kit/lettering'
import type { Vector2Tuple } from 'three'
import { faceOf } from '../rules/board.ts'
import { letterValue } from '../rules/scoring.ts'
import type { Painter, Painters } from './atlas.ts'
import { circle, fillBox, withStops } from './surfaces.ts'

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']

const SPARKLE = 'M0-46Q5-5 46 0Q5 5 0 46Q-5 5-46 0Q-5-5 0-46z'
const DROP = 'M0-44C10-20 28-2 28 16a28 28 0 01-56 0C-28-2-10-20 0-44z'
const FLAME = 'M4-46C2-22 32-14 32 16a32 30 0 01-64 0c0-14 8-20 12-32 4 6 6 8 9 9C-12-24-6-38 4-46z'
const INNER_FLAME = 'M2-12C3 4 18 10 18 27a18 17 0 01-36 0C-18 12-3 6 2-12z'

type Context = CanvasRenderingContext2D

function write(context: Context, text: string, at: Vector2Tuple, size: number, ink: string): void {
  context.font = fontOf(size)
  context.fillStyle = ink
  context.fillText(text, ...at)
}

/** A letter and its value. The `edge` below the ink makes it look pressed into the tile. */
const letterPainter =
  (letter: string, ink: string, edge: string): Painter =>
  (context) => {
    const size = letter === 'Q' ? 46 : 62
    const baseline = size * 0.345
    write(context, faceOf(letter), [0.6, baseline + 2.2], size, edge)
    write(context, faceOf(letter), [0, baseline], size, ink)
    const value = letterValue(letter)
    if (value > 1) write(context, String(value), [31, 36], 19, ink)
  }

const badgePainter =
  (text: string): Painter =>
  (context) => {
    fillPath(context, '#2f180c', 'M-18-29h36a29 29 0 010 58h-36a29 29 0 010-58z')
    write(context, text, [0, 18], 52, '#fff')
  }

function fade(context: Context, gradient: CanvasGradient, alphas: number[]): void {
  const whites = alphas.map((alpha) => `rgb(255 255 255 / ${alpha})`)
  fillBox(context, withStops(gradient, whites), -47, -47, 94, 94)
}

const SHAPES = {
  disc: (context) => fillPath(context, '#fff', circle(46)),
  square: (context) => fillPath(context, '#fff', 'M-46-46h92v92h-92z'),
  sparkle: (context) => fillPath(context, '#fff', SPARKLE),
  drop: (context) => fillPath(context, '#fff', DROP),
  glow: (context) =>
    fade(context, context.createRadialGradient(0, 0, 0, 0, 0, 47), [1, 0.8, 0.4, 0.1, 0]),
  beam: (context) =>
    fade(context, context.createLinearGradient(0, -47, 0, 47), [0, 0.3, 1, 0.3, 0]),
  flame(context) {
    const upwards = (...colours: string[]): CanvasGradient =>
      withStops(context.createLinearGradient(0, 46, 0, -46), colours)
    fillPath(context, upwards('#ff8a1400', '#ff8a14', '#ff6a10', '#ff3c0a'), FLAME)
    fillPath(context, upwards('#fff3b000', '#fff0a0', '#ffc22e', '#ffc22e'), INNER_FLAME)
  },
  alert(context) {
    fillPath(context, '#fff', circle(46))
    fillPath(context, '#c4200c', circle(38))
    write(context, '!', [0, 25], 68, '#fff')
  },
} satisfies Record<string, Painter>

export type SpriteName = keyof typeof SHAPES | `${'dark' | 'light'}-${string}` | `times-${number}`

/** The letters and shapes that every mode uses. */
export const SPRITE_PAINTERS: Painters<SpriteName> = [
  ...ALPHABET.flatMap((letter): [SpriteName, Painter][] => [
    [`dark-${letter}`, letterPainter(letter, '#361a08', 'rgb(255 246 214 / 0.8)')],
    [`light-${letter}`, letterPainter(letter, '#fffbe8', '#5c0b00')],
  ]),
  ...[2, 3, 4, 5].map((times): [SpriteName, Painter] => [
    `times-${times}`,
    badgePainter(`×${times}`),
  ]),
  ...(Object.entries(SHAPES) as [SpriteName, Painter][]),
]
