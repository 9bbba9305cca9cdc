/** What happened in a tick. `element` is a place in the level's `elements`. */
export type Fact =
  /** `star` is a place in the simulation's `stars`, and `letter` in its `letters`. */
  | { type: 'star'; star: number; letter: number }
  /** The last star has just been touched. */
  | { type: 'won' }
  /** The hardest blow of the tick. `strength` runs from 0 to 1. */
  | { type: 'impact'; strength: number; x: number }
  /** A bumper or a spring threw something. */
  | { type: 'bump'; element: number }
  /** A bridge gave way. */
  | { type: 'snap'; element: number }
  /** Nothing more will happen, or it has gone on too long. One of these follows the last drop. */
  | { type: 'settled' | 'timed-out' }
