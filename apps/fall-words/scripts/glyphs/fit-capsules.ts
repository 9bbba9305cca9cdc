import { distance, distanceToSegment, edgesOf, type Point, type Ring } from './outline.ts'

export interface Capsule {
  from: Point
  to: Point
  radius: number
}

interface EdgeSample {
  point: Point
  inward: Point
}

/** How far a capsule may stand out of the outline, or fall short of it. */
const TOLERANCE = 0.008
const SAMPLE_SPACING = 0.025
const THINNEST_STROKE_RADIUS = 0.035
const THICKEST_STROKE_RADIUS = 0.3
const SPINE_SPACING = 0.015

function sampleEdges(rings: readonly Ring[]): EdgeSample[] {
  const samples: EdgeSample[] = []
  let along = 0
  for (const [from, to] of rings.flatMap(edgesOf)) {
    const length = distance(from, to)
    const [x, y] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length]
    for (; along < length; along += SAMPLE_SPACING) {
      samples.push({ point: [from[0] + x * along, from[1] + y * along], inward: [-y, x] })
    }
    along -= length
  }
  return samples
}

/** Points along the middle of every stroke: the centres of the largest circles that fit. */
function findSpine(rings: readonly Ring[], samples: readonly EdgeSample[]): Point[] {
  const edges = rings.flatMap(edgesOf)
  const spine: Point[] = []
  for (const { point, inward } of samples) {
    const centreAt = (depth: number): Point => [
      point[0] + inward[0] * depth,
      point[1] + inward[1] * depth,
    ]
    let [fits, tooBig] = [0, THICKEST_STROKE_RADIUS]
    while (tooBig - fits > 1e-4) {
      const radius = (fits + tooBig) / 2
      const centre = centreAt(radius)
      const clear = edges.every(
        ([from, to]) => distanceToSegment(centre, from, to) > radius - 0.002,
      )
      if (clear) fits = radius
      else tooBig = radius
    }
    const centre = centreAt(fits)
    const isNew = spine.every((other) => distance(other, centre) >= SPINE_SPACING)
    if (fits > THINNEST_STROKE_RADIUS && isNew) spine.push(centre)
  }
  return spine
}

/** The fattest capsule between two spine points, with the edge samples that it accounts for. */
function tryCapsule(
  from: Point,
  to: Point,
  samples: readonly EdgeSample[],
): { capsule: Capsule; covers: EdgeSample[] }[] {
  let clearance = Infinity
  for (const { point } of samples) {
    clearance = Math.min(clearance, distanceToSegment(point, from, to))
    if (clearance < THINNEST_STROKE_RADIUS) return []
  }
  const radius = clearance + TOLERANCE
  const covers = samples.filter(
    ({ point }) => distanceToSegment(point, from, to) <= radius + TOLERANCE,
  )
  return [{ capsule: { from, to, radius }, covers }]
}

/** Covers an outline with few capsules, always taking the one that covers most of what is left. */
export function fitCapsules(rings: readonly Ring[]): Capsule[] {
  const samples = sampleEdges(rings)
  const spine = findSpine(rings, samples)
  const candidates = spine.flatMap((from, at) =>
    spine.slice(at).flatMap((to) => tryCapsule(from, to, samples)),
  )
  const uncovered = new Set(samples)
  const capsules: Capsule[] = []
  for (;;) {
    const gains = candidates.map(({ covers }) => covers.filter((s) => uncovered.has(s)).length)
    const bestGain = Math.max(...gains)
    const best = candidates[gains.indexOf(bestGain)]
    if (!best || bestGain < 2) return capsules
    capsules.push(best.capsule)
    for (const sample of best.covers) uncovered.delete(sample)
  }
}
