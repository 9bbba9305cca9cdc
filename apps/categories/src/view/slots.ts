import type { Motion } from '@lexicade/engine-core/motion'
import { GROUP_COUNT } from '@lexicade/word-data/puzzle'
import { Group } from 'three'
import { GROUPS } from '../rules/round-state.ts'
import { blockColours } from './bar.ts'
import type { Block, MakeBlock } from './block.ts'
import type { Colours } from './label.ts'
import { cellOf, faceIn, type Box } from './layout.ts'
import { groupColour, PALETTE } from './palette.ts'

/** An empty slot lies almost flat on the quilt. */
const EMPTY_THICKNESS = 0.15

/** An empty slot is dark, with its number in its group's colour. */
const emptyColours = (group: number): Colours => ({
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
export function createSlots(box: Box, makeBlock: MakeBlock): Slots {
  const columns = box.width > box.height * 3 ? GROUP_COUNT : GROUP_COUNT / 2

  function makeSlot(group: number, colours: Colours): Block {
    const cell = cellOf(box, group, columns, GROUP_COUNT / columns)
    const radius = Math.min(cell.height, cell.width) * 0.24
    const face = faceIn({ ...cell, width: cell.width * 0.975 }, radius)
    const { width, height } = face
    const label = { width, height, text: String(group + 1), size: height * 0.62 }
    return makeBlock(face, colours, [label])
  }

  const empty = new Group().add(...GROUPS.map((group) => makeSlot(group, emptyColours(group))))
  for (const slot of empty.children) slot.translateZ(-4).scale.setZ(EMPTY_THICKNESS)
  const filled = new Group()
  return {
    empty,
    filled,
    fill(group, motion) {
      const block = makeSlot(group, blockColours(group))
      filled.add(block)
      Object.assign(empty.children[group] ?? {}, { visible: false })
      if (!motion) return
      block.scale.set(0.5, 0.5, 1)
      motion.to(block.scale, { x: 1, y: 1 }, { ms: 600, easing: 'spring' })
    },
  }
}
