import { GROUP_COUNT } from '@lexicade/word-data/puzzle'
import { GROUPS } from '../../rules/round-state.ts'
import { cellOf, faceIn, type Box } from '../layout.ts'
import { groupColour, PALETTE } from '../palette.ts'
import { blockColours } from './bar.ts'
import type { RoundPlan } from './plan.ts'

/** Four numbered slots. An empty one is dark, with its number in its group's colour. */
export function slotBlocks(box: Box): RoundPlan['slots'] {
  const columns = box.width > box.height * 3 ? GROUP_COUNT : GROUP_COUNT / 2
  return GROUPS.map((group) => {
    const cell = cellOf(box, group, columns, GROUP_COUNT / columns)
    const radius = Math.min(cell.height, cell.width) * 0.24
    const face = faceIn({ ...cell, width: cell.width * 0.975 }, radius)
    const { width, height } = face
    const labels = [{ width, height, text: String(group + 1), size: height * 0.62 }]
    const dark = { face: PALETTE.slot, letter: groupColour(group), relief: PALETTE.slot }
    return {
      empty: { face, labels, colours: dark },
      filled: { face, labels, colours: blockColours(group) },
    }
  })
}
