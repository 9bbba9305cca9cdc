import type { ElementOf, LevelElement } from '../../src/sim/elements.ts'
import { piecesOf, type Piece } from '../../src/sim/pieces.ts'
import { poseAt, type Pose } from '../../src/sim/rotation.ts'
import { BALLOON_RADIUS, STAR_RADIUS } from '../../src/sim/stage.ts'

export const INK = '#2b2f38'
const CHANNEL_COLOURS = ['#e0483e', '#2f6fdd', '#c03fc0', '#009688']
const COLOURS: Record<Exclude<LevelElement['kind'], 'switch' | 'gate'>, string> = {
  star: '#f2b51d',
  platform: '#7fa88b',
  peg: '#5d8569',
  ice: '#7cc0ea',
  bumper: '#ee8aa2',
  spring: '#ee8aa2',
  domino: '#d9925b',
  ball: '#d9925b',
  bridge: '#a9805a',
  seesaw: '#c9a24d',
  belt: '#6c7891',
  slider: '#9d86cf',
  spinner: '#9d86cf',
  zone: '#b58cf0',
  water: '#2c9be0',
  balloon: '#ff6f61',
}

function colourOf(element: LevelElement): string | undefined {
  const isWired = element.kind === 'switch' || element.kind === 'gate'
  return isWired ? CHANNEL_COLOURS[element.channel - 1] : COLOURS[element.kind]
}

export function placed({ x, y, cos, sin }: Pose, content: string): string {
  return `<g transform="matrix(${cos} ${sin} ${-sin} ${cos} ${x} ${y})">${content}</g>`
}

/** Upright text, in a drawing whose y runs upward. */
export function label(x: number, y: number, text: string, size = 0.3): string {
  const style = `font-size="${size}" text-anchor="middle" fill="${INK}"`
  return `<text transform="translate(${x} ${y}) scale(1 -1)" dy="${size / 3}" ${style}>${text}</text>`
}

const centred = (width: number, height: number): string =>
  `x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}"`

export function drawPiece({ element, pose, blocks }: Piece): string {
  const colour = colourOf(element)
  const isOpen = element.kind === 'gate' && element.open
  const paint = isOpen ? `fill="none" stroke="${colour}" stroke-width="0.04"` : `fill="${colour}"`
  const shapes = blocks.map((block) =>
    placed(block, `<rect ${centred(block.width, block.height)} rx="${block.radius}" ${paint}/>`),
  )
  const hasPin = element.kind === 'seesaw' || element.kind === 'spinner'
  return placed(pose, shapes.join('') + (hasPin ? `<circle r="0.07" fill="${INK}"/>` : ''))
}

function drawStar({ radius = STAR_RADIUS }: ElementOf<'star'>): string {
  const points = Array.from({ length: 10 }, (_, point) => {
    const { cos, sin } = poseAt(0, 0, 90 + 36 * point)
    const reach = radius * (point % 2 === 0 ? 1.15 : 0.55)
    return `${reach * cos},${reach * sin}`
  })
  return `<polygon points="${points.join(' ')}" fill="${COLOURS.star}"/>`
}

export function drawElement(element: LevelElement): string {
  const pose = poseAt(element.x, element.y)
  const fill = `fill="${colourOf(element)}"`
  const pieces = piecesOf(element).map(drawPiece).join('')
  switch (element.kind) {
    case 'star':
      return placed(pose, drawStar(element))
    case 'balloon':
      return placed(pose, `<circle r="${BALLOON_RADIUS}" ${fill} opacity="0.7"/>`)
    case 'water':
    case 'zone': {
      const area = placed(
        pose,
        `<rect ${centred(element.width, element.height)} ${fill} opacity="0.25"/>`,
      )
      if (element.kind === 'water' || element.strength === 0) return area
      const arrow = `<path d="M-.6 0H.6M.2 .35L.6 0 .2-.35" fill="none" stroke="${COLOURS.zone}" stroke-width="0.12"/>`
      return area + placed(poseAt(element.x, element.y, element.direction), arrow)
    }
    case 'slider':
      return `${pieces}<g opacity="0.3">${placed(poseAt(element.travelX, element.travelY), pieces)}</g>`
    default:
      return pieces
  }
}

/** In words, what the game shows by its markings and motion. */
function captionOf(element: LevelElement): string | false | undefined {
  switch (element.kind) {
    case 'star':
      return element.order !== undefined && `#${element.order}`
    case 'switch':
      return `switch ${element.mode} ${element.seconds ? `${element.seconds}s` : ''} ${element.weight ? `≥${element.weight}` : ''}`
    case 'gate':
      return element.open ? 'open gate' : 'gate'
    case 'zone':
      return element.strength !== 1 && `gravity ×${element.strength}`
    case 'water':
      return `floats ≤${element.carries}`
    case 'balloon':
      return 'balloon'
    case 'bridge':
      return element.holds !== undefined && 'fragile'
    case 'seesaw':
      return element.spring > 0 && 'sprung'
    case 'belt':
      return element.speed > 0 ? '→ → →' : '← ← ←'
    case 'slider':
      return `${element.period}s`
    case 'spinner':
      return `${element.clockwise ? '↻' : '↺'} ${element.period}s`
    default:
      return undefined
  }
}

export function drawCaption(element: LevelElement): string {
  const isField = element.kind === 'zone' || element.kind === 'water'
  const words = [
    captionOf(element),
    'only' in element && element.only && `only ${element.only}`,
    'spell' in element && element.spell && `spell ${element.spell}`,
    isField &&
      element.channel &&
      `when ${['red', 'blue', 'purple', 'teal'][element.channel - 1]} is on`,
  ].filter(Boolean)
  return words.length > 0 ? label(element.x, element.y - 0.5, words.join(', ')) : ''
}
