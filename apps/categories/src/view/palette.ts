/** Colours that the scene and the page share. */
export const PALETTE = {
  quilt: '#2a9d8f',
  ink: '#2b2640',
  tile: '#fff8e8',
  clue: '#cfeeff',
  selected: '#ffb020',
  title: '#ffd23f',
  badge: '#7446c9',
  slot: '#0b3f3b',
} as const

/** Purple, green, blue and red, easiest first. Ink passes WCAG AA on each. */
const GROUP_COLOURS = ['#b98af7', '#93db52', '#62b8ff', '#ff6b66'] as const

export function groupColour(group: number): string {
  return GROUP_COLOURS[group % GROUP_COLOURS.length] ?? PALETTE.ink
}

export const CONFETTI = [...GROUP_COLOURS, PALETTE.title, PALETTE.tile]
