/** Colours that the scene and the page share. */
export const PALETTE = {
  quilt: '#2a9d8f',
  ink: '#2b2640',
  tile: '#fff8e8',
  selected: '#ffb020',
  title: '#ffd23f',
  badge: '#7446c9',
  slot: '#1b7268',
} as const

/** Purple, green, blue and red, easiest first. White text passes WCAG AA on each. */
export const GROUP_COLOURS = ['#8450d6', '#38861c', '#2470d8', '#d63a48'] as const

export function groupColour(group: number): string {
  return GROUP_COLOURS[group] ?? PALETTE.ink
}
