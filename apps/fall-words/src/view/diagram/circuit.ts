import { clamp } from '@lexicade/engine-core/numbers'
import type { ElementOf } from '../../sim/elements.ts'
import { poseAt, toStage } from '../../sim/rotation.ts'
import type { Gate, Switch } from '../../sim/switches.ts'
import { channelColour } from '../element-colour.ts'
import { PALETTE } from '../palette.ts'
import { moved, polygon, type Point } from '../points.ts'
import { label, spelling } from './lettering.ts'
import { closed, cornersOf, dash, type Pad } from './pad.ts'

/** The weight of a middling letter: a switch says how many of them it needs. */
const LETTER_WEIGHT = 0.3
const LABEL_DROP = 0.62

/** Each channel has a shape as well as a colour: a disc, a triangle, a square and a cross. */
function drawEmblem(pad: Pad, colour: string, channel: number, middle: Point): void {
  if (channel === 1) pad.line(colour, [middle], 0.27)
  if (channel === 2) pad.fill(colour, polygon(middle, 3, 0.19))
  if (channel === 3) pad.fill(colour, cornersOf({ ...middle, width: 0.24, height: 0.24 }))
  if (channel !== 4) return
  for (const up of [-0.1, 0.1])
    pad.line(colour, [moved(middle, -0.1, up), moved(middle, 0.1, -up)], 0.09)
}

/** It lights up while its switch or channel is on. */
export function drawBadge(pad: Pad, channel: number, middle: Point, isOn: boolean): void {
  const colour = channelColour(channel)
  if (isOn) pad.line(`${PALETTE.gold}99`, [middle], 0.8)
  pad.line(colour, [middle], 0.56)
  pad.line(isOn ? PALETTE.gold : PALETTE.white, [middle], 0.45)
  drawEmblem(pad, PALETTE.ink, channel, middle)
}

/** Dots run from a switch to what it works, and turn gold once it is on. */
export function drawWire(pad: Pad, { element, isOn }: Readonly<Switch>, to: Point): void {
  const colour = isOn ? PALETTE.deepGold : `${channelColour(element.channel)}aa`
  dash(pad, colour, [element, to], { gap: 0.24, share: 0, width: isOn ? 0.11 : 0.08 })
}

function termsOf({ only = '', mode, weight }: ElementOf<'switch'>): string[] {
  const letters = weight && clamp(Math.round(weight / LETTER_WEIGHT), 1, 9)
  return [
    ...only,
    ...(letters ? ['weight', String(letters)] : []),
    ...(mode === 'latch' ? [] : [mode]),
  ]
}

export function drawSwitch(pad: Pad, { element, isOn, spelled }: Readonly<Switch>): void {
  const { channel, spell } = element
  const below = moved(element, 0, -LABEL_DROP)
  drawBadge(pad, channel, element, isOn)
  if (spell) spelling(pad, channelColour(channel), spell, spelled.length, below)
  else label(pad, channelColour(channel), termsOf(element), below)
}

/** An open gate leaves its outline, to show where it would shut. */
export function drawGate(pad: Pad, { element, isOpen }: Readonly<Gate>, isOn: boolean): void {
  const { x, y, angle, width, height, channel } = element
  const pose = poseAt(x, y, angle)
  const corners = cornersOf({ x: 0, y: 0, width, height }).map((corner) =>
    toStage(pose, corner.x, corner.y),
  )
  if (isOpen) dash(pad, channelColour(channel), closed(corners), { gap: 0.22, width: 0.04 })
  drawBadge(pad, channel, element, isOn)
}
