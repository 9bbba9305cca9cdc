import { clamp } from '@lexicade/engine-core/numbers'
import type { LevelElement } from '../sim/elements.ts'
import { poseAt, toStage, type Pose } from '../sim/rotation.ts'
import { BALLOON_RADIUS, STAGE } from '../sim/stage.ts'
import { distance, type Point } from '../view/points.ts'
import { propertiesOf, valueOf, withValue, type PropertyName } from './properties.ts'

/** What a drag changes: the element's place, or the property whose handle was taken. */
export type Grip = 'place' | 'angle' | 'width' | 'height' | 'radius'

export const HANDLE_RADIUS = 0.34
/** How near a finger must come, which makes each target at least 44 px across on a phone. */
const REACH = 0.65
const HANDLE_GAP = 0.85
const THINNEST_OUTLINE = 0.3

/** The box round an element. */
export function outlineOf(element: LevelElement): { pose: Pose; width: number; height: number } {
  const diameter = 2 * (element.kind === 'balloon' ? BALLOON_RADIUS : valueOf(element, 'radius'))
  const pose = poseAt(element.x, element.y, valueOf(element, 'angle'))
  const sag = valueOf(element, 'sag')
  return {
    pose: { ...pose, y: pose.y - sag / 2 },
    width: diameter || valueOf(element, 'width'),
    height: diameter || valueOf(element, 'height') || sag + THINNEST_OUTLINE,
  }
}

function toLocal({ x, y, cos, sin }: Pose, point: Point): Point {
  const [across, up] = [point.x - x, point.y - y]
  return { x: cos * across + sin * up, y: cos * up - sin * across }
}

function gapTo(element: LevelElement, point: Point): number {
  const { pose, width, height } = outlineOf(element)
  const { x, y } = toLocal(pose, point)
  return Math.hypot(Math.max(0, Math.abs(x) - width / 2), Math.max(0, Math.abs(y) - height / 2))
}

/** The nearest element within reach. Where they overlap the smallest wins, or it could not be had. */
export function elementAt(elements: readonly LevelElement[], point: Point): number | undefined {
  const candidates = elements.map((element, index) => {
    const { width, height } = outlineOf(element)
    return { index, gap: gapTo(element, point), area: width * height }
  })
  return candidates
    .filter(({ gap }) => gap <= REACH)
    .sort((a, b) => a.gap - b.gap || a.area - b.area)[0]?.index
}

function keepOnStage({ x, y }: Point): Point {
  return {
    x: clamp(x, STAGE.left + HANDLE_RADIUS, STAGE.right - HANDLE_RADIUS),
    y: clamp(y, STAGE.bottom + HANDLE_RADIUS, STAGE.top - HANDLE_RADIUS),
  }
}

/** Each handle takes the first of its sides that is on the stage and free. */
export function handlesOf(element: LevelElement): (Point & { grip: Grip })[] {
  const { pose, width, height } = outlineOf(element)
  const [across, up] = [width / 2 + HANDLE_GAP, height / 2 + HANDLE_GAP]
  const [right, left] = [toStage(pose, across, 0), toStage(pose, -across, 0)]
  const [top, bottom] = [toStage(pose, 0, up), toStage(pose, 0, -up)]
  const sides: [Grip & PropertyName, Point, ...Point[]][] = [
    ['width', right, left],
    ['radius', right, left],
    ['height', bottom, top],
    ['angle', top, left, bottom, right],
  ]
  const taken = new Set<Point>()
  return sides.flatMap(([grip, ...places]) => {
    if (!propertiesOf(element).includes(grip)) return []
    const free = places.filter((place) => !taken.has(place))
    const place = free.find((each) => distance(each, keepOnStage(each)) === 0) ?? free[0] ?? top
    taken.add(place)
    return { grip, ...keepOnStage(place) }
  })
}

/**
 * The handle that a press takes. A star or the selected element under the pointer comes before any
 * handle, and another element before a handle that was only nearly hit.
 */
export function gripAt(
  selected: LevelElement,
  point: Point,
  elements: readonly LevelElement[],
): Grip | undefined {
  const under = elements.filter((element) => gapTo(element, point) === 0)
  if (under.some((element) => element === selected || element.kind === 'star')) return undefined
  const reach = under.length > 0 ? HANDLE_RADIUS : REACH
  return handlesOf(selected).find((handle) => distance(handle, point) <= reach)?.grip
}

/** The element as it was when the drag began, changed by a drag between two points. */
export function dragged(element: LevelElement, grip: Grip, from: Point, to: Point): LevelElement {
  if (grip === 'place') {
    const across = withValue(element, 'x', element.x + to.x - from.x)
    return withValue(across, 'y', element.y + to.y - from.y)
  }
  const { pose } = outlineOf(element)
  const [start, end] = [toLocal(pose, from), toLocal(pose, to)]
  const changes = {
    angle: ((Math.atan2(end.y, end.x) - Math.atan2(start.y, start.x)) * 180) / Math.PI,
    // An element grows about its middle, so both of its ends move.
    width: 2 * Math.sign(start.x) * (end.x - start.x),
    height: 2 * Math.sign(start.y) * (end.y - start.y),
    radius: Math.sign(start.x) * (end.x - start.x),
  }
  return withValue(element, grip, valueOf(element, grip) + changes[grip])
}

/** Moves a new element to the first spot down the middle, or beside it, that is clear of others. */
export function inClearSpot(element: LevelElement, others: readonly LevelElement[]): LevelElement {
  const spots = [0, -3, 3].flatMap((x) => [6, 7.5, 4.5, 9, 3, 1.5].map((y) => ({ x, y })))
  const spot = spots.find((point) => others.every((other) => gapTo(other, point) > 1))
  return { ...element, ...spot }
}
