// One chunk for everything that the first screen can do without.
export { MenuDialog } from './menu-dialog.tsx'
export { ResultsDialog } from './results-dialog.tsx'
export { ScrambleDialog } from './scramble-dialog.tsx'
export { WordsDialog } from './words-dialog.tsx'
