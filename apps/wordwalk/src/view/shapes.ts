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
  type Vector3Like,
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

export function roundedBox(colour: Colour, size: Vector3Tuple, at: Vector3Tuple): Part {
  return part(colour, new RoundedBoxGeometry(...size, 1, Math.min(...size) * 0.42), at)
}

/** Upright, with `[top radius, bottom radius, height]`. */
export function cylinder(colour: Colour, size: Vector3Tuple, at: Vector3Tuple, sides = 10): Part {
  return part(colour, new CylinderGeometry(...size, sides), at)
}

/** Upright, with `[radius, length between the caps]`. */
export function capsule(colour: Colour, size: Vector2Tuple, at: Vector3Tuple): Part {
  return part(colour, new CapsuleGeometry(...size, 4, 12), at)
}

export function ball(colour: Colour, radii: Vector3Tuple, at: Vector3Tuple, sides = 10): Part {
  return part(colour, new SphereGeometry(1, sides, Math.ceil(sides * 0.7)).scale(...radii), at)
}

/** A faceted ball, for foliage. */
export function facetedBall(colour: Colour, radii: Vector3Tuple, at: Vector3Tuple): Part {
  const geometry = new IcosahedronGeometry(1, 1).scale(...radii)
  geometry.computeVertexNormals()
  return part(colour, geometry, at)
}

/** Faces +z, with `[radius, thickness]`. Part of a turn gives an arch. */
export function ring(colour: Colour, size: Vector2Tuple, at: Vector3Tuple, turns = 1): Part {
  return part(colour, new TorusGeometry(...size, 6, 24 * turns, turns * 2 * Math.PI), at)
}

/** Flat, facing +z. */
export function plane(colour: Colour, size: Vector2Tuple, at: Vector3Tuple): Part {
  return part(colour, new PlaneGeometry(...size), at)
}

/** Flat, facing +z. Half a turn gives a semicircle. */
export function disc(colour: Colour, radii: Vector2Tuple, at: Vector3Tuple, turns = 1): Part {
  const geometry = new CircleGeometry(1, 40 * turns, 0, turns * 2 * Math.PI)
  return part(colour, geometry.scale(...radii, 1), at)
}

/** Rotates parts about their origin (z, then x, then y) and moves them to `to`, in place. */
export function moved(parts: Part[], to: Vector3Tuple, angles: Partial<Vector3Like> = {}): Part[] {
  const { x = 0, y = 0, z = 0 } = angles
  for (const { geometry } of parts) {
    geometry.rotateZ(z).rotateX(x).rotateY(y)
    geometry.translate(...to)
  }
  return parts
}

/** Lays flat parts on the ground: their y becomes −z, and their z the height. */
export function laidFlat(parts: Part[]): Part[] {
  return moved(parts, [0, 0, 0], { x: -Math.PI / 2 })
}
