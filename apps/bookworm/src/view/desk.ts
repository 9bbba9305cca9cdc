import type { Part } from '@lexicade/engine-core/modelling'
import { fillCanvas } from '@lexicade/engine-core/painting'
import { CylinderGeometry, PlaneGeometry, Vector3 } from 'three'
import { DESK_Y, RENDER_ORDER } from './camera.ts'
import { bakedMesh, paintedMesh, type Scenery } from './scenery.ts'
import { ball, box } from './shapes.ts'
import type { DrawSprite } from './sprites.ts'
import { paintGrain, paintWideSurface, withStops } from './surfaces.ts'

const TOP = { width: 40, back: -6.4, front: 9 }
const TOP_PX = 512
const BRASS = '#e3a93a'
const LAMP = new Vector3(8.4, DESK_Y, -5)
const SHADE_HEIGHT = 2.15

export function createDeskTop(): Scenery {
  const map = paintWideSurface(TOP_PX, TOP_PX, (context) => {
    const [x, y] = [TOP_PX / 2, TOP_PX * 0.3]
    const lamplight = context.createRadialGradient(x, y, 0, x, y, TOP_PX * 0.6)
    fillCanvas(context, withStops(lamplight, ['#8a4b1c', '#653312', '#351808']))
    paintGrain(context, '#3a1a08')
  })
  const geometry = new PlaneGeometry(TOP.width, TOP.front - TOP.back)
  const top = paintedMesh(geometry, map, RENDER_ORDER.desk)
  top.rotateX(-Math.PI / 2).position.set(0, DESK_Y, (TOP.front + TOP.back) / 2)
  return top
}

/** A banker's lamp, standing on a book. */
export function createLamp(): Scenery {
  const parts: Part[] = [
    box('#f0dcab', [1.9, 0.3, 1.3], [0, 0.22, 0]),
    ...[0.04, 0.4].map((y) => box('#2d5586', [2.05, 0.08, 1.45], [0, y, 0])),
    { geometry: new CylinderGeometry(0.26, 0.55, 0.26, 10), color: BRASS, position: [0, 0.57, 0] },
    { geometry: new CylinderGeometry(0.07, 0.09, 1.6, 6), color: BRASS, position: [0, 1.4, 0] },
    ball(BRASS, 0.17, [0, 1.05, 0]),
    {
      geometry: new CylinderGeometry(0.55, 0.55, 2, 8, 1, false, 0, Math.PI),
      color: '#15a865',
      position: [0, SHADE_HEIGHT, 0],
      rotation: [0, 0, Math.PI / 2],
    },
    box('#ffe9a0', [2.06, 0.08, 1.14], [0, SHADE_HEIGHT, 0]),
  ]
  const lamp = bakedMesh(parts, RENDER_ORDER.book)
  lamp.position.copy(LAMP)
  lamp.rotation.y = -0.25
  return lamp
}

export function drawLamplight(draw: DrawSprite, brightness: number): void {
  const bulb = { x: LAMP.x, y: LAMP.y + SHADE_HEIGHT - 0.5, z: LAMP.z + 1 }
  const light = { colour: 0xffb84e, opacity: 0.55 * brightness, shines: true }
  draw('glow', { ...bulb, ...light, size: 3.8, width: 4.6 })
}
