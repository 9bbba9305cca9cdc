import type { Motion } from '@lexicade/engine-core/motion'
import { Group } from 'three'
import type { MakeBlock } from './block.ts'
import { cellOf, faceIn, type Box } from './layout.ts'
import { PALETTE } from './palette.ts'

const LETTERS = [...'CATEGORIES']
export const TITLE_COLOURS = { face: PALETTE.title, letter: '#5a2d0c', relief: '#f5b52e' }
const BOBS_PER_SECOND = 0.35

export interface Title {
  root: Group
  bob(seconds: number): void
  cheer(): void
}

/** The yellow tiles that spell the game's name. */
export function createTitle(box: Box, makeBlock: MakeBlock, motion: Motion): Title {
  const letters = LETTERS.map((text, index) => {
    const cell = cellOf(box, index, LETTERS.length, 1)
    const face = faceIn({ ...cell, height: cell.width * 1.2 }, cell.width * 0.2)
    const label = { text, width: face.width, height: face.height, size: face.width * 0.74 }
    return { block: makeBlock(face, TITLE_COLOURS, [label]), jump: 0 }
  })
  return {
    root: new Group().add(...letters.map(({ block }) => block)),
    bob(seconds) {
      letters.forEach(({ block, jump }, index) => {
        const phase = seconds * BOBS_PER_SECOND * 2 * Math.PI - index * 0.7
        const height = 0.13 * (1 + Math.sin(phase)) + 0.9 * Math.sin(jump * Math.PI)
        block.position.z = height * block.face.width
        block.rotation.z = (index % 2 === 0 ? 0.035 : -0.035) + 0.025 * Math.cos(phase)
      })
    },
    cheer() {
      letters.forEach((letter, index) => {
        letter.jump = 0
        motion.to(letter, { jump: 1 }, { ms: 420, delay: index * 50, easing: 'linear' })
      })
    },
  }
}
