import { mirrored, repeated, type Part } from '@lexicade/engine-core/modelling'
import { PALETTE } from './palette.ts'
import { box, cylinder, disc, plane } from './shapes.ts'
import { onWall, type Wall } from './walls.ts'

export const PANE = { width: 1.6, height: 1.9, centre: 2.95 }

export const WINDOWS: readonly { wall: Wall; along: number }[] = [
  { wall: 'back', along: -4.45 },
  { wall: 'left', along: -2.7 },
  { wall: 'left', along: 0.4 },
  { wall: 'left', along: 3.5 },
  { wall: 'left', along: 6.3 },
  { wall: 'right', along: 3.6 },
]

const { width, height } = PANE
const SILL = -height / 2

function cloud(x: number, y: number): Part[] {
  return [
    disc(PALETTE.white, [0.34, 0.15], [x, y, 0.03], 0.5),
    disc(PALETTE.white, [0.17, 0.24], [x - 0.04, y, 0.03], 0.5),
  ]
}

function landscape(index: number): Part[] {
  const side = index % 2 ? -1 : 1
  return [
    plane('#a5dcfa', [width, height], [0, 0, 0.01]),
    ...(index === 0 ? [disc('#ffe27a', [0.24, 0.24], [-0.4, 0.55, 0.02])] : []),
    ...cloud(side * 0.38, 0.3),
    disc('#b5e58c', [0.6, 0.62], [side * 0.2, SILL, 0.02], 0.5),
    disc(PALETTE.lightLeaf, [0.55, 0.4], [side * -0.25, SILL, 0.03], 0.5),
  ]
}

function curtain(side: number): Part[] {
  return repeated(3, (fold) => {
    const colour = fold % 2 ? '#ffe08a' : PALETTE.yellow
    const [x, y] = [side * (width / 2 + 0.2 - fold * 0.12), 0.15 + fold * 0.11]
    return cylinder(colour, [0.085, 0.06, height + 0.1 - fold * 0.22], [x, y, 0.14], 6)
  })
}

function frame(): Part[] {
  return [
    ...[-1, 0, 1].flatMap((step) => [
      box(PALETTE.white, [step ? 0.12 : 0.06, height, 0.1], [(step * width) / 2, 0, 0.04]),
      box(PALETTE.white, [width + 0.12, step ? 0.12 : 0.06, 0.1], [0, (step * height) / 2, 0.04]),
    ]),
    box(PALETTE.white, [width + 0.4, 0.09, 0.26], [0, SILL - 0.08, 0.13]),
    box(PALETTE.frame, [width + 0.7, 0.08, 0.08], [0, height / 2 + 0.22, 0.16]),
    ...mirrored(curtain),
  ]
}

/** The sunny view in each window, which needs no lighting. */
export function windowViews(): Part[] {
  return WINDOWS.flatMap(({ wall, along }, index) =>
    onWall(wall, along, PANE.centre, landscape(index)),
  )
}

export function windowFrames(): Part[] {
  return WINDOWS.flatMap(({ wall, along }) => onWall(wall, along, PANE.centre, frame()))
}
