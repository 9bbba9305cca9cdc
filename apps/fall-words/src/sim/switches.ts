import type { ElementOf, LevelElement } from './elements.ts'
import type { Fact } from './facts.ts'
import { fixedHulls } from './hulls.ts'
import type { Part } from './letter.ts'
import { admits, spellOn, watchArrivals } from './locks.ts'
import { piecesOf } from './pieces.ts'
import { PlanarBody } from './planar/planar-body.ts'
import type { PlanarWorld } from './planar/planar-world.ts'
import { touches, wholeShapeOf, type Shape } from './planar/touching.ts'
import { poseAt } from './rotation.ts'
import { TICKS_PER_SECOND } from './stage.ts'

/** A held switch stays on for this long after its last touch, so that a bounce does not free it. */
const HOLD_SECONDS = 0.25

export interface Switch {
  readonly element: ElementOf<'switch'>
  isOn: boolean
  /** The letters of its `spell` that have come so far. */
  readonly spelled: Part[]
}

export interface Gate {
  readonly element: ElementOf<'gate'>
  isOpen: boolean
}

export interface Circuit {
  readonly switches: readonly Readonly<Switch>[]
  readonly gates: readonly Readonly<Gate>[]
  /** A channel is on while it has switches and all of them are on. */
  isOn(channel: number): boolean
  /** Whether a switch is still on that nothing holds, and so will go off by itself. */
  isCountingDown(now: number): boolean
  update(parts: readonly Part[], now: number, facts: Fact[]): void
}

/** The weight of `pressing`, and of the whole heap that touches it. */
function weightOf(pressing: readonly Part[], parts: readonly Part[]): number {
  const heap = new Set(pressing)
  let weight = 0
  for (const part of heap) {
    weight += part.mass
    for (const other of parts) {
      if (!heap.has(other) && (other.body === part.body || touches(part, other))) heap.add(other)
    }
  }
  return weight
}

function shapeOf(element: LevelElement): Shape {
  return wholeShapeOf(new PlanarBody({ pose: poseAt(0, 0), hulls: fixedHulls(piecesOf(element)) }))
}

/** A switch collides as part of the scenery: its own shape only feels what touches it. */
function createSwitch(
  element: ElementOf<'switch'>,
): Switch & { releaseTick: number; feel(...now: Parameters<Circuit['update']>): void } {
  const { mode, spell, weight, seconds = HOLD_SECONDS } = element
  const shape = shapeOf(element)
  const arrivalsOf = watchArrivals()
  return {
    element,
    isOn: false,
    spelled: [],
    releaseTick: 0,
    feel(parts, now, facts) {
      if (this.isOn && (mode === 'latch' || spell)) return
      const pressing = parts.filter((part) => admits(element, part) && touches(part, shape))
      const arrivals = arrivalsOf(pressing, now)
      const isPressed = weight ? weightOf(pressing, parts) >= weight : pressing.length > 0
      if (spell) {
        const char = spellOn(spell, this.spelled, arrivals) && this.spelled.at(-1)?.char
        if (char) facts.push({ type: 'spelt', char })
        this.isOn = this.spelled.length === spell.length
      } else if (mode === 'toggle') {
        // A welded word or a domino is several parts, but one press.
        const staying = pressing.filter((part) => !arrivals.includes(part))
        const bodies = new Set(arrivals.map(({ body }) => body))
        for (const { body } of staying) bodies.delete(body)
        if (isPressed && bodies.size % 2 === 1) this.isOn = !this.isOn
      } else {
        this.releaseTick = isPressed
          ? Infinity
          : Math.min(this.releaseTick, now + seconds * TICKS_PER_SECOND)
        this.isOn = now < this.releaseTick
      }
    },
  }
}

/** A level's switches, and the gates that they work. A shut gate is a body in `world`. */
export function createCircuit(elements: readonly LevelElement[], world: PlanarWorld): Circuit {
  const switches = elements.flatMap((each) => (each.kind === 'switch' ? [createSwitch(each)] : []))
  const gates = elements.flatMap((element) => {
    if (element.kind !== 'gate') return []
    const shape = shapeOf(element)
    world.add(shape.body)
    if (element.open) world.remove(shape.body)
    return [{ element, shape, isOpen: element.open }]
  })

  function isOn(channel: number): boolean {
    const wired = switches.filter(({ element }) => element.channel === channel)
    return wired.length > 0 && wired.every((each) => each.isOn)
  }

  function update(parts: readonly Part[], now: number, facts: Fact[]): void {
    for (const each of switches) {
      const wasOn = each.isOn
      each.feel(parts, now, facts)
      if (each.isOn === wasOn) continue
      facts.push({ type: 'switch', element: elements.indexOf(each.element), isOn: each.isOn })
      world.wakeAll()
    }
    for (const gate of gates) {
      const { element, shape } = gate
      const isOpen = element.open !== isOn(element.channel)
      // Like a lift's door, a gate waits until nothing is in its way.
      if (isOpen === gate.isOpen || (!isOpen && parts.some((part) => touches(part, shape, -0.02))))
        continue
      gate.isOpen = isOpen
      if (isOpen) world.remove(shape.body)
      else world.add(shape.body, shape.body.serial)
      facts.push({ type: 'gate', element: elements.indexOf(element), isOpen })
    }
  }

  const isCountingDown = (now: number): boolean =>
    switches.some(
      ({ releaseTick }) => now <= releaseTick && releaseTick < Infinity && releaseTick > 0,
    )

  return { switches, gates, isOn, isCountingDown, update }
}
