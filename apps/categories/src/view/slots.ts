import type { Motion } from '@lexicade/engine-core/motion'
import { GROUP_COUNT } from '@lexicade/word-data/puzzle'
import { Group } from 'three'
import { GROUPS } from '../rules/round-state.ts'
import { groupInks } from './bar.ts'
import type { Block, MakeBlock } from './block.ts'
import type { Inks } from './label.ts'
import { cellOf, faceIn, type Box } from './layout.ts'
import { groupColour, PALETTE } from './palette.ts'

/** An empty slot lies almost flat on the quilt. */
const EMPTY_THICKNESS = 0.15

/** A dark hollow, whose number already has its group's colour. */
const emptyInks = (group: number): Inks => ({
  face: PALETTE.slot,
  letter: groupColour(group),
  relief: PALETTE.slot,
})

export interface Slots {
  empty: Group
  filled: Group
  fill(group: number, motion?: Motion): void
}

/** Four numbered slots, each of which takes its group's colour once that is found. */
export function createSlots(area: Box, makeBlock: MakeBlock): Slots {
  const columns = area.width > area.height * 3 ? GROUP_COUNT : GROUP_COUNT / 2

  function makeSlot(group: number, inks: Inks): Block {
    const cell = cellOf(area, group, columns, GROUP_COUNT / columns)
    const face = faceIn(
      { ...cell, width: cell.width * 0.975 },
      Math.min(cell.height, cell.width) * 0.24,
    )
    const label = {
      text: String(group + 1),
      width: face.width,
      height: face.height,
    }
    return makeBlock(face, inks, [{ ...label, size: face.height * 0.62 }])
  }

  const empty = new Group().add(...GROUPS.map((group) => makeSlot(group, emptyInks(group))))
  for (const slot of empty.children) slot.translateZ(-4).scale.setZ(EMPTY_THICKNESS)
  const filled = new Group()
  return {
    empty,
    filled,
    fill(group, motion) {
      const block = makeSlot(group, groupInks(group))
      filled.add(block)
      Object.assign(empty.children[group] ?? {}, { visible: false })
      if (!motion) return
      block.scale.set(0.5, 0.5, 1)
      motion.to(block.scale, { x: 1, y: 1 }, { ms: 600, easing: 'spring' })
    },
  }
}
