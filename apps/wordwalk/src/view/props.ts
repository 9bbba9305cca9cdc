import { mirrored, repeated, type Part } from '@lexicade/engine-core/modelling'
import { brightColour, PALETTE } from './palette.ts'
import { ball, box, cylinder, facetedBall, moved, ring, scaled } from './shapes.ts'

// Small things that stand on furniture. Each is built on its own origin.

export function bookPile(count: number, firstColour: number): Part[] {
  return repeated(count, (index) => {
    const cover = box(brightColour(firstColour + index), [0.44, 0.08, 0.32], [0, 0.04, 0])
    const pages = box(PALETTE.white, [0.41, 0.045, 0.32], [0.02, 0.04, 0.008])
    const angle = Math.sin(index * 2 + firstColour) * 0.35
    return moved([cover, pages], [0, index * 0.08, 0], { y: angle })
  })
}

/** A row of upright books, from the origin along +x. */
export function bookRow(count: number, firstColour: number): Part[] {
  return repeated(count, (index) => {
    const height = 0.4 + 0.07 * Math.sin(index * 2.4 + firstColour)
    return [
      box(
        brightColour(firstColour + index * 2),
        [0.12, height, 0.32],
        [index * 0.13, height / 2, 0],
      ),
      box(PALETTE.wall, [0.08, 0.04, 0.01], [index * 0.13, height * 0.72, 0.162]),
    ]
  })
}

export function openBook(cover: number): Part[] {
  const page = (side: number): Part[] => [
    box(PALETTE.white, [0.27, 0.02, 0.36], [side * 0.135, 0, 0]),
    ...repeated(4, (line) =>
      box('#b9c6dd', [0.18, 0.004, 0.016], [side * 0.135, 0.011, line * 0.07 - 0.11]),
    ),
  ]
  return [
    box(brightColour(cover), [0.6, 0.016, 0.41], [0, 0.008, 0]),
    ...mirrored((side) => moved(page(side), [0, 0.02, 0], { z: side * 0.08 })),
  ]
}

export function pencilPot(colour: number): Part[] {
  const pencil = (index: number): Part[] => [
    cylinder(brightColour(colour + index + 1), [0.018, 0.018, 0.3], [0.03, 0.16, 0], 5),
    cylinder(PALETTE.lightWood, [0, 0.018, 0.05], [0.03, 0.335, 0], 5),
  ]
  return [
    cylinder(brightColour(colour), [0.095, 0.08, 0.19], [0, 0.095, 0]),
    ...repeated(4, (index) => moved(pencil(index), [0, 0, 0], { z: -0.16, y: index * 1.6 })),
  ]
}

export function apple(): Part[] {
  return [
    ball('#ee4b45', [0.12, 0.11, 0.12], [0, 0.1, 0]),
    ball(PALETTE.leaf, [0.055, 0.025, 0.03], [0.04, 0.225, 0], 6),
  ]
}

export function globe(): Part[] {
  return [
    cylinder(PALETTE.frame, [0.04, 0.18, 0.14], [0, 0.07, 0]),
    ball(PALETTE.blue, [0.27, 0.27, 0.27], [0, 0.45, 0], 14),
    facetedBall(PALETTE.lightLeaf, [0.13, 0.15, 0.1], [-0.08, 0.52, 0.17]),
    facetedBall(PALETTE.lightLeaf, [0.11, 0.12, 0.12], [0.13, 0.38, 0.13]),
    ...moved([ring(PALETTE.yellow, [0.32, 0.02], [0, 0, 0], 0.5)], [0, 0.45, 0], { z: -1.9 }),
  ]
}

/** `size` 1 stands about as tall as a pupil. */
export function pottedPlant(size: number, pot: string): Part[] {
  const leaf = (index: number): Part[] => {
    const colour = index % 2 ? PALETTE.leaf : PALETTE.lightLeaf
    const reach = index < 3 ? 0.62 : 0.46
    const blade = facetedBall(colour, [0.05, reach, 0.16], [0, reach, 0])
    return moved([blade], [0, 0.45, 0], { z: index < 3 ? 0.17 : 0.55, y: index * 2.3 })
  }
  const parts = [
    cylinder(pot, [0.33, 0.24, 0.48], [0, 0.24, 0]),
    cylinder(pot, [0.37, 0.37, 0.12], [0, 0.48, 0]),
    cylinder('#6b4a33', [0.3, 0.3, 0.02], [0, 0.54, 0]),
    ...repeated(10, leaf),
  ]
  return scaled(parts, size)
}

export function toyBlocks(): Part[] {
  return [
    box(PALETTE.coral, [0.24, 0.24, 0.24], [-0.14, 0.12, 0]),
    box(PALETTE.blue, [0.24, 0.24, 0.24], [0.14, 0.12, 0.02]),
    box(PALETTE.yellow, [0.24, 0.24, 0.24], [0, 0.36, 0]),
    cylinder(PALETTE.teal, [0, 0.19, 0.2], [0, 0.58, 0], 4),
  ]
}

export function sleepingCat(): Part[] {
  const fur = '#f5a54f'
  const closedEye = (side: number): Part[] => {
    const arch = ring(PALETTE.navy, [0.03, 0.008], [0, 0, 0], 0.5)
    return moved([arch], [side * 0.07 - 0.27, 0.2, 0.29], { z: Math.PI })
  }
  return [
    ball(fur, [0.38, 0.2, 0.24], [0.05, 0.17, 0], 12),
    ball(fur, [0.19, 0.16, 0.16], [-0.27, 0.17, 0.14], 12),
    ball(PALETTE.white, [0.07, 0.045, 0.04], [-0.27, 0.12, 0.28]),
    ...mirrored((side) => cylinder(fur, [0, 0.07, 0.14], [side * 0.1 - 0.27, 0.35, 0.13], 5)),
    ...mirrored(closedEye),
    ball(fur, [0.05, 0.26, 0.05], [0.33, -0.08, 0.38]),
    ball(fur, [0.06, 0.06, 0.16], [0.33, 0.1, 0.26]),
  ]
}
