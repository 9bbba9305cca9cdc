import { Color } from 'three'
import type { LevelElement } from '../sim/elements.ts'
import { PALETTE } from './palette.ts'

export const HEAVY_DENSITY = 5
/** A small peg must be dark to be noticed. A large one is just a round platform. */
const LARGEST_DARK_PEG = 0.25

/** Heavier things are darker. */
function byWeight(light: string, heavy: string, density: number): string {
  return new Color(light)
    .lerp(new Color(heavy), Math.min(1, (density / HEAVY_DENSITY) ** 1.5))
    .getStyle()
}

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
    default:
      return PALETTE.green
  }
}
