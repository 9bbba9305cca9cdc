import type { Balloon } from '../../sim/balloons.ts'
import type { LevelElement } from '../../sim/elements.ts'
import { glyphOf } from '../../sim/glyphs.ts'
import { toStage, type Pose } from '../../sim/rotation.ts'
import type { Simulation } from '../../sim/simulation.ts'
import { BALLOON_RADIUS } from '../../sim/stage.ts'
import type { Star } from '../../sim/stars.ts'
import { PALETTE } from '../palette.ts'
import { between, moved, polygon } from '../points.ts'
import { faceOf, tipOf } from '../star-face.ts'
import { drawBadge, drawGate, drawSwitch, drawWire } from './circuit.ts'
import { drawWater, drawZone } from './fields.ts'
import { label, spelling, write } from './lettering.ts'
import { closed, type Pad } from './pad.ts'

/** Above the baseline, where the rod of a welded word passes behind every letter. */
const ROD_HEIGHT = 0.36
const STRING_LENGTH = 0.75

/** The pieces and the letters lie between these two. */
export interface Layers {
  back: Pad
  front: Pad
}

function drawStarLabels(pad: Pad, star: Readonly<Star>): void {
  const { only = '', spell, order, isWaiting } = star
  const [face, tip] = [faceOf(star), tipOf(star)]
  if (isWaiting) pad.line(PALETTE.deepGold, closed(polygon(star, 10, tip, tip * 0.55)), 0.05)
  if (face) write(pad, isWaiting ? PALETTE.slate : PALETTE.ink, face, star, tip * 0.66)
  const below = moved(star, 0, -tip - 0.22)
  if (spell) spelling(pad, PALETTE.deepGold, spell, star.spelled.length, below)
  else if (only.length > 1) label(pad, PALETTE.deepGold, [...only], below)
  if (!order || face === String(order)) return
  const shoulder = moved(star, -0.7 * tip, 0.75 * tip)
  pad.line(PALETTE.ink, [shoulder], 0.42)
  write(pad, PALETTE.white, String(order), shoulder, 0.28)
}

function drawBalloon(pad: Pad, { element, letter }: Readonly<Balloon>, seconds: number): void {
  if (letter?.state === 'gone') return
  const sway = 0.06 * Math.sin(2 * seconds + element.x)
  const middle = letter ? moved(letter.pose, sway, STRING_LENGTH + BALLOON_RADIUS) : element
  const knot = moved(middle, 0, -BALLOON_RADIUS - 0.04)
  const tail = letter
    ? [letter.pose]
    : [moved(knot, sway + 0.05, -0.2), moved(knot, -sway - 0.04, -0.42)]
  pad.line(PALETTE.slate, [knot, ...tail], 0.03)
  pad.fill(PALETTE.balloon, polygon(moved(knot, 0, -0.03), 3, 0.1))
  pad.line(PALETTE.balloon, [moved(middle, 0, -0.13)], 1.5 * BALLOON_RADIUS)
  pad.line(PALETTE.balloon, [moved(middle, 0, 0.04)], 1.9 * BALLOON_RADIUS)
  pad.line(PALETTE.white, [moved(middle, -0.26, 0.14), moved(middle, -0.17, 0.27)], 0.06)
  const { only = '' } = element
  if (only.length === 1) write(pad, PALETTE.ink, only, middle, 0.38)
  else if (!letter) label(pad, PALETTE.balloon, [...only], moved(knot, 0, -0.5))
}

/** A steel rod through a word, with a glowing seam between each letter and the next. */
export function drawWeld(pad: Pad, word: readonly { char: string; pose: Pose }[]): void {
  const edges = word.map(({ char, pose }) => {
    const { left, right, centreY } = glyphOf(char)
    const at = (x: number): ReturnType<typeof toStage> => toStage(pose, x, ROD_HEIGHT - centreY)
    return { left: at(left), right: at(right) }
  })
  const [first, last] = [edges[0], edges.at(-1)]
  if (!first || !last) return
  pad.line(PALETTE.steel, [first.left, last.right], 0.17)
  edges.slice(1).forEach(({ left }, at) => {
    const seam = between(edges[at]?.right ?? left, left, 0.5)
    pad.line(PALETTE.balloon, [seam], 0.29)
    pad.line(PALETTE.lightWood, [seam], 0.14)
  })
}

/** Draws what has no solid shape, and the labels that say what each thing answers to. */
export function drawDiagram(
  { back, front }: Layers,
  elements: readonly LevelElement[],
  simulation: Simulation,
  seconds = 0,
): void {
  const { switches, isOn } = simulation
  for (const element of elements) {
    const { kind } = element
    if (kind !== 'zone' && kind !== 'water' && kind !== 'gate') continue
    const { channel } = element
    const isLive = !channel || isOn(channel)
    if (kind === 'zone') drawZone(back, element, isLive, seconds)
    if (kind === 'water') drawWater(back, element, isLive, seconds)
    if (!channel) continue
    const badge = kind === 'gate' ? element : moved(element, 0, -element.height / 2)
    if (kind !== 'gate') drawBadge(front, channel, badge, isLive)
    for (const each of switches) if (each.element.channel === channel) drawWire(back, each, badge)
  }
  for (const gate of simulation.gates) drawGate(front, gate, isOn(gate.element.channel))
  for (const each of switches) drawSwitch(front, each)
  for (const star of simulation.stars) if (!star.collected) drawStarLabels(front, star)
  for (const balloon of simulation.balloons) drawBalloon(front, balloon, seconds)
  for (const letter of simulation.letters)
    if (letter.weld?.[0] === letter && letter.state !== 'gone') drawWeld(back, letter.weld)
}
