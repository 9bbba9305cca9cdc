/** When the verdict, the ending and the results follow a guess, in milliseconds. */
export const VERDICT_MS = 180
export const ENDING_MS = 950
export const RESULTS_MS = 2100

/** How long a tile takes to change places, to shake, and to fuse into its bar. */
export const SLIDE_MS = 340
export const SHAKE_MS = 420
export const FUSE_MS = 170
