import { joinParts, projectUv, repeated, type Part } from '@lexicade/engine-core/modelling'
import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import { shadeByVertex } from '@lexicade/engine-core/shading'
import {
  Color,
  Mesh,
  MeshBasicMaterial,
  SplineCurve,
  Vector2,
  type BufferGeometry,
  type Material,
} from 'three'
import { AISLE_X, ROOM, START, TEACHER } from '../sim/room.ts'
import { paintFloorLight, PLAIN_LIGHT } from './floor-light.ts'
import { brightColour, PALETTE } from './palette.ts'
import { disc, laidFlat, moved, plane } from './shapes.ts'

const WIDTH = ROOM.halfWidth * 2
const DEPTH = ROOM.front - ROOM.back
const PLANK = { columns: 20, length: 2.7, lightness: 0.022 }
const RUG = { halfWidth: 2.2, halfDepth: 1.55, z: TEACHER.z + 1, dots: 20 }
const FOOTPRINTS = 13
const TRAIL = [
  [-0.5, START.z - 0.7],
  [-AISLE_X + 0.2, 1.4],
  [-AISLE_X, -0.6],
  [-AISLE_X + 0.25, -2.5],
] as const

/** Planks are geometry rather than a picture, so that they stay crisp on any screen. */
function planks(): Part[] {
  const random = createRandom(seedRandom('floor'))
  const width = WIDTH / PLANK.columns
  return repeated(PLANK.columns, (column) => {
    const x = (column + 0.5) * width - ROOM.halfWidth
    const stagger = ((column * 0.4) % 1) * PLANK.length
    return repeated(Math.ceil((DEPTH + stagger) / PLANK.length), (row) => {
      const from = Math.max(0, row * PLANK.length - stagger)
      const to = Math.min(DEPTH, (row + 1) * PLANK.length - stagger)
      const shade = ((column % 2) - 0.5 + (random.float() - 0.5) * 1.6) * PLANK.lightness
      const colour = new Color(PALETTE.floor).offsetHSL(0, 0, shade)
      return plane(colour, [width, to - from], [x, -ROOM.back - (from + to) / 2, 0])
    })
  })
}

function rug(): Part[] {
  const oval = (colour: string, inset: number, layer: number): Part =>
    disc(colour, [RUG.halfWidth - inset, RUG.halfDepth - inset], [0, -RUG.z, layer * 0.004])
  const dot = (index: number): Part => {
    const angle = (index / RUG.dots) * 2 * Math.PI
    const x = Math.cos(angle) * (RUG.halfWidth - 0.33)
    const y = Math.sin(angle) * (RUG.halfDepth - 0.33) - RUG.z
    return disc(brightColour(index), [0.12, 0.12], [x, y, 0.012])
  }
  return [
    oval('#6fb7e8', 0, 1),
    oval(PALETTE.wall, 0.12, 2),
    oval('#a8d8f5', 0.56, 3),
    ...repeated(RUG.dots, dot),
  ]
}

/** Shows the way from the start, round the middle table, to the rug. */
function footprints(): Part[] {
  const trail = new SplineCurve(TRAIL.map(([x, z]) => new Vector2(x, -z)))
  return repeated(FOOTPRINTS, (index) => {
    const along = index / (FOOTPRINTS - 1)
    const { x, y } = trail.getPointAt(along)
    const colour = new Color(brightColour(index)).lerp(new Color(PALETTE.floor), 0.25)
    const aside = index % 2 ? 0.12 : -0.12
    const print = [
      disc(colour, [0.11, 0.075], [0.05, aside, 0.004]),
      disc(colour, [0.05, 0.055], [-0.13, aside, 0.004]),
    ]
    return moved(print, [x, y, 0], { z: trail.getTangentAt(along).angle() })
  })
}

export interface Floor {
  mesh: Mesh
  /** Adds sunshine, and the shadows of these things. */
  light(casters: BufferGeometry[]): void
}

/** `unlit` shows the floor in its own colours, until it has its light. */
export function createFloor(unlit: Material): Floor {
  const geometry = joinParts(laidFlat([...planks(), ...rug(), ...footprints()]))
  projectUv(geometry, ({ x, z }) => [x / WIDTH + 0.5, (ROOM.front - z) / DEPTH])
  const mesh = new Mesh(geometry, unlit)
  return {
    mesh,
    light(casters) {
      const plain = new Color(PLAIN_LIGHT)
      // Cancels `PLAIN_LIGHT`, so that sunshine can be brighter than the planks' own colour.
      const color = new Color(1 / plain.r, 1 / plain.g, 1 / plain.b)
      const map = paintFloorLight(casters)
      mesh.material = shadeByVertex(new MeshBasicMaterial({ vertexColors: true, map, color }))
    },
  }
}
