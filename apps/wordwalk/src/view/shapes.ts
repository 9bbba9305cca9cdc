import type { Part } from '@lexicade/engine-core/modelling'
import {
  BoxGeometry,
  CapsuleGeometry,
  CircleGeometry,
  CylinderGeometry,
  IcosahedronGeometry,
  PlaneGeometry,
  SphereGeometry,
  TorusGeometry,
  type BufferGeometry,
  type ColorRepresentation as Colour,
  type Vector2Tuple,
  type Vector3Tuple,
} from 'three'
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js'

// Everything in the room is built from these. Each takes a colour, a size and its centre.

function part(color: Colour, geometry: BufferGeometry, at: Vector3Tuple): Part {
  return { color, geometry: geometry.translate(...at) }
}

export function box(colour: Colour, size: Vector3Tuple, at: Vector3Tuple): Part {
  return part(colour, new BoxGeometry(...size), at)
}

export function cushion(colour: Colour, size: Vector3Tuple, at: Vector3Tuple): Part {
  return part(colour, new RoundedBoxGeometry(...size, 1, Math.min(...size) * 0.42), at)
}

/** Upright, with `[top radius, bottom radius, height]`. */
export function tube(colour: Colour, size: Vector3Tuple, at: Vector3Tuple, sides = 10): Part {
  return part(colour, new CylinderGeometry(...size, sides), at)
}

/** Upright, with `[radius, length between the caps]`. */
export function capsule(colour: Colour, size: Vector2Tuple, at: Vector3Tuple): Part {
  return part(colour, new CapsuleGeometry(...size, 4, 12), at)
}

export function ball(colour: Colour, radii: Vector3Tuple, at: Vector3Tuple, sides = 10): Part {
  return part(colour, new SphereGeometry(1, sides, Math.ceil(sides * 0.7)).scale(...radii), at)
}

/** A faceted ball, for foliage and clouds. */
export function lump(colour: Colour, radii: Vector3Tuple, at: Vector3Tuple): Part {
  const geometry = new IcosahedronGeometry(1, 1).scale(...radii)
  geometry.computeVertexNormals()
  return part(colour, geometry, at)
}

/** Faces +z, with `[radius, thickness]`. Part of a turn gives an arch. */
export function ring(colour: Colour, size: Vector2Tuple, at: Vector3Tuple, turns = 1): Part {
  return part(colour, new TorusGeometry(...size, 6, 24 * turns, turns * 2 * Math.PI), at)
}

/** Flat, facing +z. */
export function sheet(colour: Colour, size: Vector2Tuple, at: Vector3Tuple): Part {
  return part(colour, new PlaneGeometry(...size), at)
}

/** Flat, facing +z. Half a turn gives a dome. */
export function disc(colour: Colour, radii: Vector2Tuple, at: Vector3Tuple, turns = 1): Part {
  const geometry = new CircleGeometry(1, 40 * turns, 0, turns * 2 * Math.PI)
  return part(colour, geometry.scale(...radii, 1), at)
}

interface Turn {
  x?: number
  y?: number
  z?: number
}

/** Turns parts about their origin (z first, then x, then y) and carries them to `to`. */
export function moved(parts: Part[], to: Vector3Tuple, { x = 0, y = 0, z = 0 }: Turn = {}): Part[] {
  for (const { geometry } of parts)
    geometry
      .rotateZ(z)
      .rotateX(x)
      .rotateY(y)
      .translate(...to)
  return parts
}

/** Lays flat parts on the ground: their y becomes −z, and their z the height. */
export function laidFlat(parts: Part[]): Part[] {
  return moved(parts, [0, 0, 0], { x: -Math.PI / 2 })
}

export function repeated(count: number, make: (index: number) => Part | Part[]): Part[] {
  return Array.from({ length: count }, (_, index) => make(index)).flat()
}

/** Once for the left (−1) and once for the right (1). */
export function mirrored(make: (side: number) => Part | Part[]): Part[] {
  return [-1, 1].flatMap(make)
}
