import type { Expression } from './mood.ts'

/** Everything that the worm's model needs to know in one frame. */
export interface Pose extends Expression {
  time: number
  /** Where it is looking, from -1 to 1. */
  gazeX: number
  gazeY: number
  /** How far its glasses have slid down, and how far a hand has gone up to them. */
  slip: number
  reach: number
  /** Arms in the air. */
  joy: number
  hop: number
  /** Cheeks bulging with a mouthful. */
  bulge: number
  headShake: number
}
