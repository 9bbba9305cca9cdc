import { mirrored, type Part } from '@lexicade/engine-core/modelling'
import { fillCanvas, paintTexture } from '@lexicade/engine-core/painting'
import { shadeByVertex } from '@lexicade/engine-core/shading'
import { Mesh, MeshBasicMaterial, PlaneGeometry, type Texture } from 'three'
import { ROOM } from '../sim/room.ts'
import { writeIn } from './lettering.ts'
import { PALETTE } from './palette.ts'
import { box, roundedBox } from './shapes.ts'
import { onWall } from './walls.ts'

export const BOARD = { width: 5, height: 1.9, centre: 3.15 }
const FRAME = 0.24
export const PIXELS = { width: 1024, height: 390 }
const TITLE_SIZE = 96
const FAINT_CHALK = 'rgb(255 255 255 / 0.3)'
const SMUDGE = 'rgb(255 255 255 / 0.022)'
const DOODLES = [
  'M78 52a22 22 0 1 0 .1 0M78 26v12m0 72v12M30 74h12m72 0h12M44 40l8 8m52 52 8 8m0-68-8 8m-52 52-8 8',
  'M950 288l10 22 24 3-18 17 5 24-21-12-21 12 5-24-18-17 24-3z',
]

export function chalkboardFrame(): Part[] {
  const { width, height, centre } = BOARD
  const [frameX, frameY] = [(width + FRAME) / 2, (height + FRAME) / 2]
  const ledge = -height / 2 - FRAME + 0.04
  return onWall('back', 0, centre, [
    ...mirrored((side) => [
      roundedBox(PALETTE.frame, [width + FRAME * 2, FRAME, 0.2], [0, side * frameY, 0.08]),
      roundedBox(PALETTE.frame, [FRAME, height + FRAME * 2, 0.2], [side * frameX, 0, 0.08]),
    ]),
    box(PALETTE.wood, [width, 0.06, 0.34], [0, ledge, 0.17]),
    box(PALETTE.white, [0.22, 0.05, 0.05], [-1.9, ledge + 0.055, 0.27]),
    box(PALETTE.pink, [0.16, 0.05, 0.05], [-1.58, ledge + 0.055, 0.27]),
    box(PALETTE.blue, [0.38, 0.11, 0.13], [1.8, ledge + 0.085, 0.26]),
  ])
}

export function paintSlate(context: CanvasRenderingContext2D, doodles = DOODLES): void {
  fillCanvas(context, PALETTE.board)
  Object.assign(context, { lineCap: 'round', lineJoin: 'round' })
  Object.assign(context, { strokeStyle: SMUDGE, lineWidth: 70 })
  context.stroke(new Path2D('M130 310q140-70 260-20M700 90q120-50 240 10M720 120q100-20 170 10'))
  Object.assign(context, { strokeStyle: FAINT_CHALK, lineWidth: 5 })
  for (const doodle of doodles) context.stroke(new Path2D(doodle))
}

export interface Chalkboard {
  mesh: Mesh
  show(title: string): void
}

export function createSlate(map: Texture): Mesh {
  const material = shadeByVertex(new MeshBasicMaterial({ map }))
  const mesh = new Mesh(new PlaneGeometry(BOARD.width + 0.1, BOARD.height + 0.1), material)
  mesh.position.set(0, BOARD.centre, ROOM.back + 0.06)
  return mesh
}

export function createChalkboard(): Chalkboard {
  const map = paintTexture(PIXELS.width, PIXELS.height, () => {})
  return {
    mesh: createSlate(map),
    show(title) {
      const context = map.image.getContext('2d')
      if (!context) return
      paintSlate(context)
      writeIn(context, title, { x: 0, y: 0, ...PIXELS }, TITLE_SIZE, PALETTE.chalk)
      map.needsUpdate = true
    },
  }
}
