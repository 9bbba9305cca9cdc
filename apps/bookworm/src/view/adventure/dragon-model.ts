import { fromTriangles, mirrored, repeated, type Part } from '@lexicade/engine-core/modelling'
import { Color, type Vector3Tuple } from 'three'
import type { BookId } from '../../content/adventure/page.ts'
import { around, ball, box, cone, cylinder } from '../shapes.ts'

const SCALES = '#e8402a'
const DARK_SCALES = '#b3241c'
const BELLY = '#ffd98a'
const BONE = '#fff3d6'
const GOLD = '#ffc62e'
const BLACK = '#241a2e'

/** He dresses for each story. */
const HATS: Readonly<Record<BookId, Part[]>> = {
  wood: repeated(3, (spike) =>
    cone(GOLD, 0.17, 0.5, [0, 0.95 - spike * 0.08, 0.25 - spike * 0.3], [-spike * 0.4, 0, 0]),
  ),
  sea: [
    ball(BLACK, [0.7, 0.62, 0.45], [0, 0.9, 0.15]),
    ball(BLACK, [1.25, 0.26, 0.55], [0, 0.8, 0.15]),
    ball(BONE, [0.17, 0.16, 0.06], [0, 1.2, 0.56]),
    ...mirrored((side) => box(BONE, [0.46, 0.06, 0.05], [0, 0.98, 0.64], [0, 0, side * 0.4])),
  ],
  desert: [
    ...repeated(5, (band) =>
      ball(
        band % 2 ? '#2455c4' : GOLD,
        [0.85 + band * 0.12, 0.3, 0.6],
        [0, 0.8 - band * 0.3, -0.2],
      ),
    ),
    ball(GOLD, [0.12, 0.26, 0.12], [0, 0.98, 0.55]),
  ],
  snow: [
    ball('#2f8fe0', [0.66, 0.62, 0.64], [0, 0.78, 0]),
    cylinder('#ffffff', 0.72, 0.24, [0, 0.74, 0]),
    ball('#ffffff', 0.24, [0, 1.48, 0]),
  ],
  manor: [
    cylinder(BLACK, 0.8, 0.08, [0, 0.8, 0.05]),
    cylinder(BLACK, 0.48, 0.8, [0, 1.2, 0.05]),
    cylinder('#9b4de0', 0.5, 0.2, [0, 0.95, 0.05]),
  ],
  stars: [
    cylinder(GOLD, 0.55, 0.3, [0, 0.9, 0.05]),
    ...around(7, [0.42, 1.25], ([x, y, z]) => cone(GOLD, 0.17, 0.45, [x, y, z + 0.05])),
    ball('#3fb0ff', 0.12, [0, 0.92, 0.6]),
  ],
}

export const headParts = (book: BookId): Part[] => [
  ball(SCALES, [0.95, 0.82, 0.85]),
  ball(SCALES, [0.7, 0.38, 0.62], [0, -0.2, 0.7]),
  ...mirrored((side) => [
    ball(DARK_SCALES, [0.17, 0.14, 0.16], [side * 0.27, 0.06, 1.08]),
    ball(BLACK, [0.08, 0.07, 0.05], [side * 0.27, 0.06, 1.22]),
    ball('#fffbe0', [0.27, 0.29, 0.2], [side * 0.42, 0.32, 0.64]),
    ball(BLACK, [0.1, 0.17, 0.07], [side * 0.4 - 0.05, 0.28, 0.8]),
    box('#6e1410', [0.58, 0.15, 0.2], [side * 0.42, 0.56, 0.73], [0, side * 0.3, side * 0.38]),
    cone(BONE, 0.19, 0.8, [side * 0.8, 0.85, -0.1], [0, 0, -side * 0.55]),
    cone(DARK_SCALES, 0.24, 0.55, [side * 1.05, 0, -0.1], [0, 0, -side * 1.4]),
    cone(BONE, 0.09, 0.26, [side * 0.38, -0.55, 1.05], [0, 0, Math.PI]),
  ]),
  ...HATS[book],
]

/** Around its hinge. */
export const jawParts = (): Part[] => [
  ball(BELLY, [0.58, 0.2, 0.6], [0, -0.12, 0.52]),
  ball('#ff9a1f', [0.46, 0.14, 0.5], [0, -0.02, 0.52]),
]

export const bodyParts = (): Part[] => [
  ball(SCALES, [0.92, 1.05, 0.82]),
  ...repeated(4, (plate) => {
    const girth = 1 - Math.abs(plate - 1.7) * 0.13
    return ball(BELLY, [0.62 * girth, 0.26, 0.42], [0, 0.45 - plate * 0.33, 0.5 * girth])
  }),
  ...mirrored((side) => [
    ball(SCALES, [0.4, 0.46, 0.46], [side * 0.68, -0.68, 0.15]),
    ball(DARK_SCALES, [0.3, 0.19, 0.42], [side * 0.72, -1.12, 0.42]),
    ball(SCALES, [0.18, 0.38, 0.18], [side * 0.76, 0.2, 0.55], [-0.8, 0, -side * 0.5]),
    ...repeated(3, (toe) =>
      cone(BONE, 0.06, 0.2, [side * 0.72 + (toe - 1) * 0.16, -1.16, 0.85], [1.7, 0, 0]),
    ),
  ]),
  ...repeated(7, (link) => {
    const angle = -1.9 + link * 0.36
    return ball(SCALES, 0.4 - link * 0.04, [
      0.95 + Math.cos(angle) * 0.85,
      -0.2 + Math.sin(angle) * 0.7,
      -0.4,
    ])
  }),
  cone(GOLD, 0.26, 0.5, [1.72, 0.3, -0.4], [0, 0, 0.3]),
]

/** Around its shoulder, reaching out to the left (-1) or right (1). */
export function wingParts(side: number): Part[] {
  const at = (x: number, y: number): Vector3Tuple => [side * x, y, 0]
  const wrist = at(0.75, 1.25)
  const edge = [
    at(0, -0.1),
    at(0.55, 0.1),
    at(0.95, -0.2),
    at(1.15, 0.3),
    at(1.6, 0.2),
    at(1.55, 0.7),
    at(1.85, 1),
  ]
  const panels = edge.slice(1).map((corner, index): Part => {
    const previous = edge[index] ?? corner
    const corners = side > 0 ? [wrist, previous, corner] : [wrist, corner, previous]
    return { geometry: fromTriangles(corners), color: new Color(index % 2 ? '#ff9d3c' : '#f07526') }
  })
  return [
    ...panels,
    cylinder(DARK_SCALES, 0.09, 1.5, at(0.38, 0.6), [0, 0, -side * 0.52]),
    cylinder(DARK_SCALES, 0.06, 1.15, at(1.3, 1.13), [0, 0, side * 1.35]),
    cone(BONE, 0.09, 0.3, at(0.76, 1.42)),
  ]
}
