/** When each part of a guess is shown and heard, in milliseconds from the check. */
export const VERDICT_MS = 180
export const ENDING_MS = 950
export const RESULTS_MS = 2100
