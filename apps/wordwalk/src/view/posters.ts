import { joinParts } from '@lexicade/engine-core/modelling'
import { fillPath, paintTexture } from '@lexicade/engine-core/painting'
import { shadeByVertex } from '@lexicade/engine-core/shading'
import { Mesh, MeshBasicMaterial, PlaneGeometry, type BufferGeometry } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { write } from './lettering.ts'
import { brightColour, PALETTE } from './palette.ts'
import { onWall, type Wall } from './walls.ts'

const CELL = { width: 256, height: 320 }
const PAPER = { width: 1.1, height: 1.375 }

type Context = CanvasRenderingContext2D

interface Poster {
  wall: Wall
  along: number
  height: number
  caption: string
  background: string
  /** Colours and SVG paths, drawn in order. */
  drawing: [string, string][]
}

const APPLE = 'M128 92C60 55 30 130 66 186c22 36 46 26 62 20 16 6 40 16 62-20 36-56 6-131-62-94z'
const arch = (radius: number): string =>
  `M${128 - radius} 185a${radius} ${radius} 0 0 1 ${radius * 2} 0z`

const POSTERS: readonly Poster[] = [
  {
    wall: 'back',
    along: 3.7,
    height: 3.5,
    caption: 'apple',
    background: '#ffe9a8',
    drawing: [
      [PALETTE.coral, APPLE],
      [PALETTE.leaf, 'M128 84c-2-34 20-48 50-46 0 30-20 48-50 46z'],
    ],
  },
  {
    wall: 'right',
    along: -1.1,
    height: 2.9,
    caption: 'rainbow',
    background: '#d8effc',
    drawing: [
      ...[0, 1, 2, 3].map((band): [string, string] => [brightColour(band), arch(100 - band * 17)]),
      ['#d8effc', arch(32)],
    ],
  },
  {
    wall: 'right',
    along: 0.4,
    height: 3.15,
    caption: 'fish',
    background: '#c5f0e6',
    drawing: [
      [PALETTE.orange, 'M34 130c36-66 106-62 142-14l46-36v100l-46-36c-36 48-106 52-142-14z'],
      [PALETTE.navy, 'M76 112a9 9 0 1 0 .1 0z'],
    ],
  },
  {
    wall: 'left',
    along: -5,
    height: 3.05,
    caption: 'star',
    background: '#dcd2fa',
    drawing: [[PALETTE.orange, 'M128 40l27 57 62 8-45 43 11 62-55-30-55 30 11-62-45-43 62-8z']],
  },
]

function paintPoster(context: Context, { caption, background, drawing }: Poster): void {
  fillPath(context, PALETTE.white, `M0 0h${CELL.width}v${CELL.height}H0z`)
  fillPath(context, background, 'M12 12h232v296H12z')
  for (const [colour, path] of drawing) fillPath(context, colour, path)
  write(context, caption, [CELL.width / 2, 258], 52)
}

function hang({ wall, along, height }: Poster, cell: number): BufferGeometry {
  const geometry = new PlaneGeometry(PAPER.width, PAPER.height)
  const uv = geometry.getAttribute('uv')
  for (let corner = 0; corner < uv.count; corner++) {
    uv.setX(corner, (cell + uv.getX(corner)) / POSTERS.length)
  }
  geometry.rotateZ(cell % 2 ? 0.03 : -0.035).translate(0, 0, 0.02)
  return joinParts(onWall(wall, along, height, [{ geometry, color: PALETTE.white }])).setAttribute(
    'uv',
    uv,
  )
}

export function createPosters(): Mesh {
  const map = paintTexture(CELL.width * POSTERS.length, CELL.height, (context) => {
    for (const poster of POSTERS) {
      paintPoster(context, poster)
      context.translate(CELL.width, 0)
    }
  })
  return new Mesh(mergeGeometries(POSTERS.map(hang)), shadeByVertex(new MeshBasicMaterial({ map })))
}
