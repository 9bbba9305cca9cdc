import { repeated, type Part } from '@lexicade/engine-core/modelling'
import {
  BoxGeometry,
  CylinderGeometry,
  SphereGeometry,
  type BufferGeometry,
  type ColorRepresentation,
  type Vector3Tuple,
} from 'three'

// Every model is built from these. Parts share their geometry, and only say where it goes.

const CUBE = new BoxGeometry()
const SPHERE = new SphereGeometry(1, 18, 10)
const SMALL_SPHERE = new SphereGeometry(1, 10, 6)
const SMALL_RADIUS = 0.3

type Placing = [position?: Vector3Tuple, rotation?: Vector3Tuple]
/** A level circle. */
export type Circle = [radius: number, y: number]

export function box(
  color: ColorRepresentation,
  scale: Vector3Tuple,
  ...[position, rotation]: Placing
): Part {
  return { geometry: CUBE, color, scale, position, rotation }
}

export function ball(color: string, radius: number | Vector3Tuple, ...placing: Placing): Part {
  const scale: Vector3Tuple = typeof radius === 'number' ? [radius, radius, radius] : radius
  const geometry = Math.max(...scale) < SMALL_RADIUS ? SMALL_SPHERE : SPHERE
  return { ...box(color, scale, ...placing), geometry }
}

const upright =
  (geometry: BufferGeometry) =>
  (color: string, radius: number, length: number, ...placing: Placing): Part => ({
    ...box(color, [radius, length, radius], ...placing),
    geometry,
  })

export const cylinder = upright(new CylinderGeometry(1, 1, 1, 10))
export const cone = upright(new CylinderGeometry(0, 1, 1, 10))

/** `count` things on a circle, the first at the front. */
export function around(
  count: number,
  [radius, y]: Circle,
  make: (position: Vector3Tuple, index: number) => Part | Part[],
): Part[] {
  return repeated(count, (index) => {
    const angle = (index / count) * Math.PI * 2
    return make([Math.sin(angle) * radius, y, Math.cos(angle) * radius], index)
  })
}
