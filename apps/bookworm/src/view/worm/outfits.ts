import { mirrored, repeated, type Part } from '@lexicade/engine-core/modelling'
import { CylinderGeometry, SphereGeometry, TorusGeometry } from 'three'
import type { Outfit } from '../../content/library/ranks.ts'
import { around, ball, box, cone, type Circle } from '../shapes.ts'
import { bowTie } from './body.ts'
import { mortarboard } from './head.ts'
import type { Clothes } from './worm.ts'

const [RED, WHITE, GOLD, NAVY, BLACK] = ['#d9352b', '#fff8ea', '#ffcf33', '#27407f', '#2b2530']
const [STRAW, STEEL, PURPLE, BLUE, PINK] = ['#f0c96a', '#b9c4d0', '#6a3bb5', '#2f8fd8', '#ff7fae']
const TURN = Math.PI * 2

/** A cylinder or cone between two level circles. */
function drum(color: string, [below, bottom]: Circle, [above, top]: Circle): Part {
  const geometry = new CylinderGeometry(above, below, top - bottom, 20)
  return { geometry, color, position: [0, (bottom + top) / 2, 0] }
}

function dome(color: string, radius: number, height: number, y: number): Part {
  const geometry = new SphereGeometry(1, 20, 8, 0, TURN, 0, TURN / 4)
  return { geometry, color, scale: [radius, height, radius], position: [0, y, 0] }
}

function ring(color: string, radius: number, thickness: number, y: number): Part {
  const geometry = new TorusGeometry(radius, thickness, 8, 20)
  return { geometry, color, position: [0, y, 0], rotation: [TURN / 4, 0, 0] }
}

const scarf = (colour: string, stripe: string): Part[] => [
  ring(colour, 0.6, 0.2, 0.1),
  ...repeated(4, (row) =>
    box(row % 2 ? stripe : colour, [0.34, 0.2, 0.1], [0.3, -0.1 - row * 0.2, 0.74]),
  ),
]

const neckerchief = (colour: string): Part[] => [
  ring(colour, 0.62, 0.11, 0.1),
  ball(colour, 0.15, [0, 0.03, 0.76]),
  ...mirrored((side) =>
    ball(colour, [0.12, 0.28, 0.06], [side * 0.15, -0.24, 0.72], [0, 0, side * 0.5]),
  ),
]

const pendant = (collar: string, jewel: string): Part[] => [
  ring(collar, 0.6, 0.17, 0.1),
  ball(GOLD, [0.22, 0.22, 0.08], [0, -0.14, 0.76]),
  ball(jewel, 0.11, [0, -0.14, 0.82]),
]

/** A hat's origin is a little above the crown of the head, and a collar's is the neck's centre. */
export const OUTFITS: Readonly<Record<Outfit, () => Clothes>> = {
  hatchling: () => ({ hat: mortarboard(), collar: bowTie() }),
  nibbler: () => ({
    hat: [
      dome(RED, 0.84, 0.8, -0.3),
      ring(WHITE, 0.8, 0.16, -0.26),
      ball(WHITE, 0.26, [0, 0.62, 0]),
    ],
    collar: scarf(RED, WHITE),
  }),
  doodler: () => ({
    hat: [
      ring(BLACK, 0.7, 0.08, -0.24),
      ball('#b3264f', [1.1, 0.32, 1], [-0.15, -0.02, 0], [0, 0, 0.12]),
      ball('#b3264f', [0.06, 0.2, 0.06], [-0.15, 0.38, 0]),
    ],
    collar: scarf(NAVY, WHITE),
  }),
  gardener: () => ({
    hat: [
      drum(STRAW, [1.4, -0.22], [0.7, -0.06]),
      dome(STRAW, 0.72, 0.66, -0.08),
      drum(RED, [0.75, -0.08], [0.7, 0.14]),
      ...repeated(5, (petal) => {
        const angle = (petal / 5) * TURN
        return ball(WHITE, 0.12, [
          0.35 + Math.sin(angle) * 0.17,
          0.14 + Math.cos(angle) * 0.17,
          0.7,
        ])
      }),
      ball(GOLD, 0.11, [0.35, 0.14, 0.78]),
    ],
    collar: around(12, [0.66, 0.05], (at, index) => ball(index % 2 ? GOLD : PINK, 0.17, at)),
  }),
  chef: () => ({
    hat: [
      drum(WHITE, [0.68, -0.34], [0.64, 0.3]),
      ...around(6, [0.5, 0.44], (at) => ball(WHITE, 0.4, at)),
      ball(WHITE, 0.45, [0, 0.52, 0]),
    ],
    collar: neckerchief(RED),
  }),
  captain: () => ({
    hat: [
      drum(NAVY, [0.76, -0.32], [0.76, 0.04]),
      drum(WHITE, [0.78, 0.04], [1.02, 0.34]),
      dome(WHITE, 1.02, 0.14, 0.34),
      ball(BLACK, [0.68, 0.06, 0.5], [0, -0.22, 0.7], [0.15, 0, 0]),
      ring(GOLD, 0.76, 0.04, -0.1),
      ball(GOLD, [0.17, 0.17, 0.07], [0, 0.15, 0.88]),
    ],
    collar: neckerchief(NAVY),
  }),
  maestro: () => ({
    hat: [
      drum(BLACK, [1.08, -0.22], [1.1, -0.14]),
      drum(BLACK, [0.62, -0.3], [0.72, 0.85]),
      drum(RED, [0.66, -0.14], [0.68, 0.14]),
    ],
    collar: [ring(WHITE, 0.6, 0.13, 0.12), ...bowTie(BLACK, BLACK)],
  }),
  knight: () => ({
    hat: [
      dome(STEEL, 0.9, 0.8, -0.36),
      ring(GOLD, 0.88, 0.08, -0.3),
      ball(GOLD, 0.14, [0, 0.46, 0]),
      ...repeated(3, (feather) =>
        ball(
          RED,
          [0.42, 0.15, 0.15],
          [-0.26 - feather * 0.06, 0.76 - feather * 0.13, 0],
          [0, 0, feather * 0.45 - 0.7],
        ),
      ),
    ],
    collar: pendant(STEEL, RED),
  }),
  wizard: () => ({
    hat: [
      drum(PURPLE, [1.3, -0.24], [0.7, -0.1]),
      drum(PURPLE, [0.74, -0.12], [0.03, 1]),
      drum(GOLD, [0.77, -0.12], [0.68, 0.05]),
      ...around(5, [0.48, 0.28], (at) => ball(GOLD, 0.08, at)),
      ...around(3, [0.27, 0.62], (at) => ball(GOLD, 0.07, at)),
      ball(GOLD, 0.11, [0, 1, 0]),
    ],
    collar: pendant(PURPLE, BLUE),
  }),
  monarch: () => ({
    hat: [
      ring(WHITE, 0.74, 0.13, -0.26),
      drum(GOLD, [0.7, -0.25], [0.78, 0.18]),
      dome(RED, 0.66, 0.45, 0.15),
      ...around(7, [0.68, 0.38], ([x, y, z]) => [
        cone(GOLD, 0.2, 0.44, [x, y, z]),
        ball(GOLD, 0.09, [x, y + 0.25, z]),
      ]),
      ...around(7, [0.74, 0.02], (at, index) => ball(index % 2 ? RED : BLUE, 0.11, at)),
    ],
    collar: [...pendant(WHITE, RED), ...around(9, [0.74, 0.12], (at) => ball(BLACK, 0.05, at))],
  }),
}
