/** What happened in a tick. `element` is an index into the level's `elements`. */
export type Fact =
  /** Indices into the simulation's `stars` and `letters`. */
  | { type: 'star'; star: number; letter: number }
  /** The last star has just been touched. */
  | { type: 'won' }
  /** The hardest impact of the tick. `strength` runs from 0 to 1. */
  | { type: 'impact'; strength: number; x: number }
  /** A bumper or a spring threw something. */
  | { type: 'bump'; element: number }
  /** A bridge gave way. */
  | { type: 'snap'; element: number }
  /** A switch went on or off. */
  | { type: 'switch'; element: number; isOn: boolean }
  | { type: 'gate'; element: number; isOpen: boolean }
  /** A star or a switch took the next letter of its word. */
  | { type: 'spelt'; char: string }
  /** A letter took a balloon. */
  | { type: 'balloon'; element: number; letter: number }
  /** Everything is at rest, or the time limit has passed. One of these follows the last drop. */
  | { type: 'settled' | 'timed-out' }
