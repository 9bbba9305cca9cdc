export const PALETTE = {
  sky: '#cfe9f7',
  wall: '#fdf4dd',
  floor: '#e8c79a',
  board: '#1f5540',
  chalk: '#fff3bf',
  frame: '#c4833f',
  lightWood: '#f9e0b0',
  wood: '#d9a35f',
  pink: '#ff8fb4',
  deepPink: '#ec6a97',
  orange: '#ff932e',
  coral: '#f9705f',
  yellow: '#ffd24d',
  mint: '#b4e3cf',
  teal: '#3fb8ad',
  blue: '#5c9ded',
  violet: '#a287e6',
  leaf: '#4fae62',
  lightLeaf: '#84cf6e',
  white: '#ffffff',
  steel: '#7d879c',
  navy: '#1b2a4e',
  figure: '#232c4c',
}

export const BRIGHT_COLOURS = [
  PALETTE.coral,
  PALETTE.yellow,
  PALETTE.teal,
  PALETTE.blue,
  PALETTE.violet,
]

/** Bright colours in turn, for rows of small things. */
export function brightColour(index: number): string {
  return BRIGHT_COLOURS[index % BRIGHT_COLOURS.length] ?? PALETTE.coral
}

const SPOT_COLOURS = ['#ffc933', '#7db9f7', '#c0a8f5', '#ffa3c2', '#8fdc84', '#ffab5e']

/** Tells an answer's spot, or a team, from the others. Dark text reads well on each. */
export const spotColour = (place: number): string => SPOT_COLOURS[place] ?? PALETTE.white
