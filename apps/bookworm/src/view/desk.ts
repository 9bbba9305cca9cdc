import type { Part } from '@lexicade/engine-core/modelling'
import { paintTexture } from '@lexicade/engine-core/painting'
import {
  CylinderGeometry,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  SphereGeometry,
  Vector3,
} from 'three'
import { bakedMesh, box } from './baked.ts'
import { DESK_Y, LAYERS } from './framing.ts'
import type { DrawSprite } from './sprites.ts'
import { fillWith, paintGrain } from './surfaces.ts'

const TOP = { width: 40, back: -6.4, front: 9 }
const TOP_PX = 512
const BRASS = '#e3a93a'
const LAMP = new Vector3(8.1, DESK_Y, -5.2)
const SHADE_HEIGHT = 3.9

export function createDeskTop(): Mesh<PlaneGeometry, MeshBasicMaterial> {
  const map = paintTexture(TOP_PX, TOP_PX, (context) => {
    const pool = context.createRadialGradient(
      TOP_PX / 2,
      TOP_PX * 0.3,
      0,
      TOP_PX / 2,
      TOP_PX * 0.3,
      TOP_PX * 0.6,
    )
    fillWith(context, pool, ['#9a5722', '#7d4219', '#42200c'])
    context.fillRect(0, 0, TOP_PX, TOP_PX)
    paintGrain(context, '#3a1a08')
  })
  const top = new Mesh(
    new PlaneGeometry(TOP.width, TOP.front - TOP.back),
    new MeshBasicMaterial({ map, fog: false }),
  )
  top.rotateX(-Math.PI / 2).position.set(0, DESK_Y, (TOP.front + TOP.back) / 2)
  top.renderOrder = LAYERS.desk
  return top
}

/** A banker's lamp, standing on a pile of books. */
export function createLamp(): ReturnType<typeof bakedMesh> {
  const pile = ['#2d5586', '#a82f20', '#d18a24'].flatMap((colour, level) => {
    const [y, turn] = [0.22 + level * 0.44, Math.sin(level * 2.4) * 0.2]
    return [
      box('#f0dcab', [2.1, 0.3, 1.4], [0, y, 0], [0, turn, 0]),
      ...[-0.18, 0.18].map((offset) =>
        box(colour, [2.25, 0.08, 1.55], [0, y + offset, 0], [0, turn, 0]),
      ),
    ]
  })
  const shade = new CylinderGeometry(0.62, 0.62, 2.3, 8, 1, false, 0, Math.PI)
  const lamp: Part[] = [
    { geometry: new CylinderGeometry(0.3, 0.62, 0.26, 10), color: BRASS, position: [0, 1.45, 0] },
    { geometry: new CylinderGeometry(0.07, 0.09, 2.5, 6), color: BRASS, position: [0, 2.7, 0] },
    { geometry: new SphereGeometry(0.17, 8, 6), color: BRASS, position: [0, 2.2, 0] },
    {
      geometry: shade,
      color: '#15a865',
      position: [0, SHADE_HEIGHT, 0],
      rotation: [0, 0, Math.PI / 2],
    },
    box('#ffe9a0', [2.36, 0.08, 1.28], [0, SHADE_HEIGHT, 0]),
  ]
  const mesh = bakedMesh([...pile, ...lamp], LAYERS.book)
  mesh.position.copy(LAMP)
  return mesh
}

export function paintLamplight(draw: DrawSprite): void {
  const place = { x: LAMP.x, y: LAMP.y + SHADE_HEIGHT - 0.7, z: LAMP.z + 0.3 }
  draw('glow', { ...place, size: 3.4, width: 4.4, colour: 0xffc45e, opacity: 0.7, shines: true })
}
