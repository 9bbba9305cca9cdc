import type { LevelElement } from '../sim/elements.ts'
import { PALETTE } from './palette.ts'

export const HEAVY_DENSITY = 5
/** A small peg must be dark to be noticed. A large one is just a round platform. */
export const LARGEST_DARK_PEG = 0.25

const channelsOf = (hex: string): number[] =>
  [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16))

/** Heavier things are darker. It does without three, which the level list should not download. */
function byWeight(light: string, heavy: string, density: number): string {
  const weight = Math.min(1, (density / HEAVY_DENSITY) ** 2)
  const [from, to] = [channelsOf(light), channelsOf(heavy)]
  return `rgb(${from.map((value, at) => Math.round(value + ((to[at] ?? 0) - value) * weight))})`
}

const CHANNEL_COLOURS = ['#ea6a62', '#4a8fe0', '#b565d6', '#c98a2b']

export const channelColour = (channel: number): string =>
  CHANNEL_COLOURS[channel - 1] ?? PALETTE.slate

export function colourOf(element: LevelElement): string {
  switch (element.kind) {
    case 'ice':
      return PALETTE.ice
    case 'peg':
      return element.radius > LARGEST_DARK_PEG ? PALETTE.green : PALETTE.darkGreen
    case 'bumper':
    case 'spring':
      return PALETTE.pink
    case 'domino':
      return byWeight(PALETTE.lightWood, PALETTE.darkWood, element.density)
    case 'ball':
      return byWeight(PALETTE.orange, PALETTE.darkWood, element.density)
    case 'bridge':
      return element.holds ? PALETTE.lightWood : PALETTE.wood
    case 'seesaw':
      return PALETTE.orange
    case 'belt':
      return PALETTE.slate
    case 'slider':
    case 'spinner':
      return PALETTE.lilac
    case 'switch':
    case 'gate':
      return channelColour(element.channel)
    default:
      return PALETTE.green
  }
}
