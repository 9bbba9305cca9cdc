import { Narrowphase, type Body } from 'cannon-es'
import { TICK_SECONDS } from '../stage.ts'
import { Contact } from './contact.ts'
import type { PlanarBody } from './planar-body.ts'
import { TouchFinder, type Touch } from './touch-finder.ts'

/** Contacts are made this far ahead, plus as far as the bodies can move in a tick. */
export const CONTACT_MARGIN = 0.02
/** The mass that leaves a bumper at exactly its power. */
const MIDDLING_MASS = 0.3
/** Anything lighter is thrown no faster than this. */
const LIGHTEST_MASS = 0.15
const MOST_BODIES = 1 << 14

/** The contacts between two bodies, kept from one tick to the next. */
export interface Meeting {
  readonly first: PlanarBody
  readonly second: PlanarBody
  /** Only the first `count` are live. */
  contacts: Contact[]
  spare: Contact[]
  count: number
  /** The element that threw `second` in this tick, or -1. */
  kickedBy: number
}

/**
 * A bumper sets the speed of the centre of mass, so that a throw depends on a letter's weight
 * and hardly on which of its corners arrived first.
 */
function kick(body: PlanarBody, { normalX, normalY, gap }: Touch, power: number): boolean {
  const { velocity, mass } = body
  if (mass === 0) return false
  const speed = velocity.x * normalX + velocity.y * normalY
  const wanted = power * Math.sqrt(MIDDLING_MASS / Math.max(mass, LIGHTEST_MASS))
  if (speed > wanted / 2 || gap + speed * TICK_SECONDS > CONTACT_MARGIN) return false
  velocity.x += (wanted - speed) * normalX
  velocity.y += (wanted - speed) * normalY
  return true
}

function findEarlier(contacts: Contact[], count: number, touch: Touch): Contact | undefined {
  for (let at = 0; at < count; at++) if (contacts[at]?.passesTo(touch)) return contacts[at]
  return undefined
}

/** Replaces cannon-es's 3D contacts with planar ones, which go straight to its solver. */
export class PlanarNarrowphase extends Narrowphase {
  /** Only the first `meetingCount` belong to this tick. */
  readonly meetings: Meeting[] = []
  meetingCount = 0
  private readonly known = new Map<number, Meeting>()
  private readonly finder = new TouchFinder()

  override getContacts(firsts: Body[], seconds: Body[]): void {
    this.meetingCount = 0
    for (let pair = 0; pair < firsts.length; pair++) {
      this.collide(firsts[pair] as PlanarBody, seconds[pair] as PlanarBody)
    }
  }

  private collide(first: PlanarBody, second: PlanarBody): void {
    const { finder } = this
    first.placeHulls()
    finder.find(first, second, CONTACT_MARGIN + first.sweep + second.sweep)
    if (finder.count === 0) return

    const meeting = this.meetingOf(first, second)
    const { contacts: earlier, spare: contacts, count } = meeting
    meeting.contacts = contacts
    meeting.spare = earlier
    meeting.count = finder.count
    meeting.kickedBy = -1
    this.meetings[this.meetingCount++] = meeting

    for (let at = 0; at < finder.count; at++) {
      const touch = finder.touches[at] as Touch
      const { surface } = touch
      if (surface?.kick && kick(second, touch, surface.kick)) meeting.kickedBy = surface.element
      const contact = (contacts[at] ??= new Contact(first))
      contact.set(first, second, touch, findEarlier(earlier, count, touch))
      this.world.solver.addEquation(contact.push)
      this.world.solver.addEquation(contact.grip)
    }
  }

  private meetingOf(first: PlanarBody, second: PlanarBody): Meeting {
    const key = first.serial * MOST_BODIES + second.serial
    let meeting = this.known.get(key)
    if (!meeting) {
      meeting = { first, second, contacts: [], spare: [], count: 0, kickedBy: -1 }
      this.known.set(key, meeting)
    }
    return meeting
  }
}
