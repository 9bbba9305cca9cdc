import { Float32BufferAttribute, Mesh, PlaneGeometry, type BufferGeometry } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { DESK_Y, PAGE_Y, RENDER_ORDER } from './camera.ts'
import { createFlameMaterial, isCold } from './flame-material.ts'
import type { Effect, Particles } from './particles.ts'
import { isBehindBoard, trim } from './trimming.ts'

interface Sheet {
  x: number
  foot: number
  z: number
  width: number
  height: number
  /** Fire far away is dimmed by the smoke in front of it. */
  brightness: number
}

/** From the back of the room to the front: the shelves, behind the board, and on the open book. */
const SHEETS: readonly Sheet[] = [
  { x: 0, foot: -8, z: -12, width: 44, height: 24, brightness: 0.4 },
  { x: -10.6, foot: DESK_Y - 0.4, z: -6.2, width: 7.5, height: 9.5, brightness: 0.75 },
  { x: 10.6, foot: DESK_Y - 0.4, z: -6.2, width: 7.5, height: 9, brightness: 0.75 },
  { x: 0, foot: PAGE_Y - 0.3, z: -2.2, width: 12, height: 12.5, brightness: 0.9 },
  { x: 0, foot: PAGE_Y - 0.25, z: 0.45, width: 9, height: 3.6, brightness: 1 },
]

/** A sheet's vertices give the flames their outline. */
const GRID = { columnsPerTile: 4, maxColumns: 56, rows: 10 }

const EMBERS_PER_SECOND = 30
const EMBER: Effect = {
  sprite: 'glow',
  colours: [0xffe066, 0xffa526, 0xff6a1f],
  size: 0.24,
  seconds: 3,
  spread: 1,
  scatter: 0.7,
  rise: 2.2,
  gravity: -1,
  spin: 0,
}

function geometryOf({ x, foot, z, width, height, brightness }: Sheet): BufferGeometry {
  const columns = Math.min(width * GRID.columnsPerTile, GRID.maxColumns)
  const plane = new PlaneGeometry(width, height, columns, GRID.rows)
  const strengths = new Float32Array(plane.getAttribute('position').count).fill(brightness)
  plane.setAttribute('brightness', new Float32BufferAttribute(strengths, 1))
  trim(plane, (corner) => isCold(corner.x / width + 0.5, corner.y / height + 0.5))
  return trim(plane.translate(x, foot + height / 2, z), isBehindBoard)
}

export interface Blaze {
  mesh: Mesh
  /** `growth` goes from 0 to 1. */
  update(seconds: number, time: number, growth: number): void
}

/** The fire of a lost game. It stands among the room's things, so that nearer ones hide it. */
export function createBlaze(particles: Particles): Blaze {
  const { material, uniforms } = createFlameMaterial()
  const mesh = new Mesh(mergeGeometries(SHEETS.map(geometryOf)), material)
  mesh.renderOrder = RENDER_ORDER.blaze
  return {
    mesh,
    update(seconds, time, growth) {
      uniforms.time.value = time
      uniforms.growth.value = growth
      mesh.visible = growth > 0
      const embers = Math.floor(seconds * growth * EMBERS_PER_SECOND + Math.random())
      particles.emit(EMBER, { x: (Math.random() - 0.5) * 15, y: PAGE_Y + 1, z: 0.6 }, embers)
    },
  }
}
