import { clamp } from '@lexicade/engine-core/numbers'

/** An upright prism: a rectangle grown by `rounding`, so that it can also be a cylinder. */
export interface Solid {
  x: number
  z: number
  halfWidth: number
  halfDepth: number
  rounding: number
  top: number
}

export interface Gap {
  /** Along the floor to the solid's side; zero or less inside it. */
  distance: number
  /** The unit direction away from the solid. */
  awayX: number
  awayZ: number
}

export function gapTo(solid: Solid, x: number, z: number): Gap {
  const offsetX = x - clamp(x, solid.x - solid.halfWidth, solid.x + solid.halfWidth)
  const offsetZ = z - clamp(z, solid.z - solid.halfDepth, solid.z + solid.halfDepth)
  const length = Math.sqrt(offsetX * offsetX + offsetZ * offsetZ)
  if (length === 0) return { distance: -solid.rounding, awayX: 0, awayZ: 1 }
  return { distance: length - solid.rounding, awayX: offsetX / length, awayZ: offsetZ / length }
}
