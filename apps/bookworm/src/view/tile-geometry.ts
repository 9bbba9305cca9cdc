import { fromTriangles } from '@lexicade/engine-core/modelling'
import { Float32BufferAttribute, type BufferGeometry, type Vector3Tuple } from 'three'

const HALF_WIDTH = 0.462
export const TILE_DEPTH = 0.34
/** Brightness of each surface, so that the edges look worn. */
const SHADES = { face: 1, chamfer: 0.86, side: 0.26 }
const QUADRANTS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
] as const

/** A square with its corners cut off, anticlockwise. */
function outline(half: number, cut: number, z: number): Vector3Tuple[] {
  return QUADRANTS.flatMap(([x, y]): Vector3Tuple[] => {
    const onSide: Vector3Tuple = [x * half, y * (half - cut), z]
    const onEnd: Vector3Tuple = [x * (half - cut), y * half, z]
    return x === y ? [onSide, onEnd] : [onEnd, onSide]
  })
}

function band(near: Vector3Tuple[], far: Vector3Tuple[]): Vector3Tuple[] {
  return near.flatMap((point, index) => {
    const next = (index + 1) % near.length
    const corners = [point, far[index], far[next], point, far[next], near[next]]
    return corners.filter((corner) => corner !== undefined)
  })
}

/** A chamfered block with its face at z = 0. It has no back, which no one ever sees. */
export function tileGeometry(chamfer: number, cornerCut: number): BufferGeometry {
  const face = outline(HALF_WIDTH - chamfer, cornerCut * 0.6, 0)
  const shoulder = outline(HALF_WIDTH, cornerCut, -chamfer)
  const back = outline(HALF_WIDTH, cornerCut, -TILE_DEPTH)
  const fan = face.flatMap((point, index): Vector3Tuple[] => [
    [0, 0, 0],
    point,
    face[(index + 1) % face.length] ?? point,
  ])
  const surfaces = [
    { points: fan, shade: SHADES.face },
    { points: band(face, shoulder), shade: SHADES.chamfer },
    { points: band(shoulder, back), shade: SHADES.side },
  ]
  const shades = surfaces.flatMap(({ points, shade }) => points.map(() => [shade, shade, shade]))
  const corners = surfaces.flatMap(({ points }) => points)
  const uv = corners.flatMap(([x, y]) => [x + 0.5, y + 0.5])
  return fromTriangles(corners)
    .setAttribute('color', new Float32BufferAttribute(shades.flat(), 3))
    .setAttribute('uv', new Float32BufferAttribute(uv, 2))
}
