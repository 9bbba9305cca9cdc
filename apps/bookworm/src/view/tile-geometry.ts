import { BufferGeometry, Float32BufferAttribute } from 'three'

const HALF_WIDTH = 0.462
export const TILE_DEPTH = 0.34
/** The face, the chamfer and the sides: each is a little darker, as worn wood is. */
const SHADES = { face: 1, chamfer: 0.86, side: 0.26 }
const QUADRANTS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
] as const

type Point = readonly [x: number, y: number, z: number]

/** A square with its corners cut off, anticlockwise. */
function outline(half: number, cut: number, z: number): Point[] {
  return QUADRANTS.flatMap(([x, y]): Point[] => {
    const onSide: Point = [x * half, y * (half - cut), z]
    const onEnd: Point = [x * (half - cut), y * half, z]
    return x === y ? [onSide, onEnd] : [onEnd, onSide]
  })
}

function band(near: Point[], far: Point[]): Point[] {
  return near.flatMap((point, index) => {
    const next = (index + 1) % near.length
    return [point, far[index], far[next], point, far[next], near[next]].filter(
      (each) => each !== undefined,
    )
  })
}

/** A chamfered block with its face at z = 0. It has no back, which no one ever sees. */
export function tileGeometry(chamfer: number, cornerCut: number): BufferGeometry {
  const face = outline(HALF_WIDTH - chamfer, cornerCut * 0.6, 0)
  const shoulder = outline(HALF_WIDTH, cornerCut, -chamfer)
  const back = outline(HALF_WIDTH, cornerCut, -TILE_DEPTH)
  const fan = face.flatMap((point, index): Point[] => [
    [0, 0, 0],
    point,
    face[(index + 1) % face.length] ?? point,
  ])
  const surfaces = [
    { points: fan, shade: SHADES.face },
    { points: band(face, shoulder), shade: SHADES.chamfer },
    { points: band(shoulder, back), shade: SHADES.side },
  ]
  const points = surfaces.flatMap((surface) => surface.points)
  const colours = surfaces.flatMap((surface) =>
    surface.points.flatMap(() => [surface.shade, surface.shade, surface.shade]),
  )
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(points.flat(), 3))
    .setAttribute('color', new Float32BufferAttribute(colours, 3))
    .setAttribute(
      'uv',
      new Float32BufferAttribute(
        points.flatMap(([x, y]) => [x + 0.5, y + 0.5]),
        2,
      ),
    )
  geometry.computeVertexNormals()
  return geometry
}
