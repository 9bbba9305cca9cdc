import type { Part } from '@lexicade/engine-core/modelling'
import {
  BoxGeometry,
  CapsuleGeometry,
  CircleGeometry,
  CylinderGeometry,
  Euler,
  IcosahedronGeometry,
  PlaneGeometry,
  Quaternion,
  SphereGeometry,
  TorusGeometry,
  Vector3,
  type BufferGeometry,
  type ColorRepresentation as Colour,
  type Vector2Tuple,
  type Vector3Like,
  type Vector3Tuple,
} from 'three'
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js'

// Everything in the room is built from these. Each takes a colour, a size and its centre.

const ORIGIN: Vector3Tuple = [0, 0, 0]
const made = new Map<string, BufferGeometry>()

/** Parts share their geometry, and only say where it goes, which makes the room quick to build. */
function shape<Sizes extends number[]>(
  name: string,
  make: (...sizes: Sizes) => BufferGeometry,
): (...sizes: Sizes) => BufferGeometry {
  return (...sizes) => {
    const key = `${name} ${sizes}`
    const geometry = made.get(key) ?? make(...sizes)
    made.set(key, geometry)
    return geometry
  }
}

const cube = shape('cube', () => new BoxGeometry())
const square = shape('square', () => new PlaneGeometry())
const cushion = shape(
  'cushion',
  (...size: Vector3Tuple) => new RoundedBoxGeometry(...size, 1, Math.min(...size) * 0.42),
)
const tube = shape('tube', (...size: [...Vector3Tuple, number]) => new CylinderGeometry(...size))
const pill = shape('pill', (...size: Vector2Tuple) => new CapsuleGeometry(...size, 4, 12))
const sphere = shape(
  'sphere',
  (sides: number) => new SphereGeometry(1, sides, Math.ceil(sides * 0.7)),
)
const circle = shape(
  'circle',
  (turns: number) => new CircleGeometry(1, 40 * turns, 0, turns * 2 * Math.PI),
)
const gem = shape('gem', () => {
  const geometry = new IcosahedronGeometry(1, 1)
  geometry.computeVertexNormals()
  return geometry
})

export function box(color: Colour, scale: Vector3Tuple, position: Vector3Tuple): Part {
  return { color, geometry: cube(), scale, position }
}

export function roundedBox(color: Colour, size: Vector3Tuple, position: Vector3Tuple): Part {
  return { color, geometry: cushion(...size), position }
}

/** Upright, with `[top radius, bottom radius, height]`. */
export function cylinder(
  color: Colour,
  size: Vector3Tuple,
  position: Vector3Tuple,
  sides = 10,
): Part {
  return { color, geometry: tube(...size, sides), position }
}

/** Upright, with `[radius, length between the caps]`. */
export function capsule(color: Colour, size: Vector2Tuple, position: Vector3Tuple): Part {
  return { color, geometry: pill(...size), position }
}

export function ball(color: Colour, radii: Vector3Tuple, position: Vector3Tuple, sides = 10): Part {
  return { color, geometry: sphere(sides), scale: radii, position }
}

/** A faceted ball, for foliage. */
export function facetedBall(color: Colour, radii: Vector3Tuple, position: Vector3Tuple): Part {
  return { color, geometry: gem(), scale: radii, position }
}

/** Faces +z, with `[radius, thickness]`. Part of a turn gives an arch. */
export function ring(color: Colour, size: Vector2Tuple, position: Vector3Tuple, turns = 1): Part {
  const geometry = new TorusGeometry(...size, 6, 24 * turns, turns * 2 * Math.PI)
  return { color, geometry, position }
}

/** Flat, facing +z. */
export function plane(color: Colour, size: Vector2Tuple, position: Vector3Tuple): Part {
  return { color, geometry: square(), scale: [...size, 1], position }
}

/** Flat, facing +z. Half a turn gives a semicircle. */
export function disc(color: Colour, radii: Vector2Tuple, position: Vector3Tuple, turns = 1): Part {
  return { color, geometry: circle(turns), scale: [...radii, 1], position }
}

/** Rotates parts about their origin (z, then x, then y) and moves them to `to`. */
export function moved(parts: Part[], to: Vector3Tuple, angles: Partial<Vector3Like> = {}): Part[] {
  const turn = new Quaternion().setFromEuler(new Euler(angles.x, angles.y, angles.z, 'YXZ'))
  const shift = new Vector3(...to)
  return parts.map((part) => {
    const { position = ORIGIN, rotation = ORIGIN } = part
    const turned = new Quaternion().setFromEuler(new Euler(...rotation)).premultiply(turn)
    const { x, y, z } = new Euler().setFromQuaternion(turned)
    const place = new Vector3(...position).applyQuaternion(turn).add(shift)
    return { ...part, position: place.toArray(), rotation: [x, y, z] }
  })
}

/** Makes parts larger or smaller, about their origin. */
export function scaled(parts: Part[], factor: number): Part[] {
  const times = (vector: Vector3Tuple): Vector3Tuple =>
    new Vector3(...vector).multiplyScalar(factor).toArray()
  return parts.map((part) => ({
    ...part,
    position: times(part.position ?? ORIGIN),
    scale: times(part.scale ?? [1, 1, 1]),
  }))
}

/** Lays flat parts on the ground: their y becomes −z, and their z the height. */
export function laidFlat(parts: Part[]): Part[] {
  return moved(parts, [0, 0, 0], { x: -Math.PI / 2 })
}
