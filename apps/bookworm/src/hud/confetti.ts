import { throwConfetti } from '@lexicade/ui-kit/confetti'

const COLOURS = ['#ffb938', '#2fae66', '#fff6df', '#d9482b', '#4fc3e8']

export const celebrate = (): void => throwConfetti(COLOURS)
