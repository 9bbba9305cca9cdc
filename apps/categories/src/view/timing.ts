/** When the verdict, the ending and the results follow a guess, in milliseconds. */
export const VERDICT_MS = 180
export const ENDING_MS = 950
export const RESULTS_MS = 2100
