import type { ExtrudeGeometryOptions } from 'three'

/** Front faces lie at z = 0, the plane of the physics, and bodies extend back from there. */
export const THICKNESS = 0.36
export const BACKDROP_Z = -0.7
/** Where the light comes from: up, to the left and in front. */
export const LIGHT_DIRECTION = { x: -0.2, y: 0.26, z: 1 } as const

/** Extrudes to `THICKNESS`, with the bevel cut inward so that the shape matches its collider. */
export function bevelled(size: number): ExtrudeGeometryOptions & { depth: number } {
  const bevel = { bevelSize: size, bevelThickness: size, bevelOffset: -size }
  return { ...bevel, bevelEnabled: true, bevelSegments: 1, depth: THICKNESS - 2 * size }
}
