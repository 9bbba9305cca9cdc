import type { Level } from '../../content/level.ts'
import { STAGE } from '../../sim/stage.ts'
import { BLANK } from '../../sim/word-rules.ts'
import { PALETTE } from '../palette.ts'
import { moved } from '../points.ts'
import { write } from './lettering.ts'
import type { Pad } from './pad.ts'

const MIDDLE = { x: 0, y: 10.75 }
const HEIGHT = 0.85
const PENCIL = { x: 3.3, y: 10.2 }

export type Givens = Pick<Level, 'rack' | 'words' | 'pen'>

/** For a thumbnail, where the line would hang: the given letters, a weld, and a pencil for a stroke. */
export function drawGivens(pad: Pad, { rack, words = [], pen }: Givens): void {
  const [first = {}] = words
  const isWelded = words.some(({ welded }) => welded)
  const chars = [...(first.pattern ?? first.rack ?? rack ?? '')]
  const cells = chars.length || (isWelded ? 4 : 0)
  const pitch = Math.min(1.05, (STAGE.width - 1) / cells)
  const at = (cell: number): typeof MIDDLE => moved(MIDDLE, (cell - (cells - 1) / 2) * pitch, 0)
  if (isWelded) {
    pad.line(PALETTE.steel, [at(-0.3), at(cells - 0.7)], 0.3)
    for (let cell = 1; cell < cells; cell++) pad.line(PALETTE.balloon, [at(cell - 0.5)], 0.46)
  }
  chars.forEach((char, cell) => {
    const blank = [-0.3, 0.3].map((across) => moved(at(cell), across, -HEIGHT / 2))
    if (char === BLANK) pad.line(PALETTE.slate, blank, 0.13)
    else write(pad, PALETTE.ink, char, at(cell), HEIGHT * pitch)
  })
  if (!pen) return
  pad.fill(PALETTE.ink, [PENCIL, moved(PENCIL, 0.6, 0.1), moved(PENCIL, 0.3, 0.5)])
  pad.line(PALETTE.orange, [moved(PENCIL, 0.6, 0.4), moved(PENCIL, 1.3, 0.9)], 0.5)
}
