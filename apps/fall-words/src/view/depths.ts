/** Everything's face is at z = 0, where the physics happens; its body reaches back from there. */
export const THICKNESS = 0.36
export const BACKDROP_Z = -0.7
/** Where the light comes from: up, to the left and in front. */
export const LIGHT_DIRECTION = { x: -0.2, y: 0.26, z: 1 } as const
