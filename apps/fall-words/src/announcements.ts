import { countOf } from '@lexicade/engine-core/wording'
import type { Shell } from '@lexicade/ui-kit/context'
import type { Level } from './content/level.ts'
import type { Game, Round } from './game.ts'
import type { RoundEvent } from './play/simulated-round.ts'
import { shownOffset } from './rules/line-editing.ts'
import { inkLeft, type RoundState } from './rules/round-state.ts'
import type { LevelElement } from './sim/elements.ts'
import { layOutLine } from './sim/line.ts'
import type { Simulation } from './sim/simulation.ts'
import { GRID_STEP, STAGE } from './sim/stage.ts'

const REFUSALS = {
  ink: 'No ink left for more letters',
  room: 'The line is full: drop it first',
  empty: 'Type some letters first',
  rack: 'Use the letters on the rack',
  space: 'This word has no gaps',
  full: 'The word is complete: drop it',
  short: 'Fill every blank first',
}

const stepsAcross = (x: number): number => Math.round((x - STAGE.left) / GRID_STEP)

function describePosition({ x, y }: Pick<LevelElement, 'x' | 'y'>): string {
  return `${stepsAcross(x)} across, ${Math.round(y / GRID_STEP)} up`
}

export function describeElement(element: LevelElement): string {
  const shape =
    'width' in element && 'angle' in element
      ? `, ${Math.round(element.width / GRID_STEP)} long, turned ${element.angle} degrees`
      : ''
  return `${element.kind} at ${describePosition(element)}${shape}`
}

/** The stage in words. Places are in the steps by which the arrow keys move the line. */
export function describeLevel({ elements }: Level): string {
  const starsFirst = [...elements].sort(
    (a, b) => Number(b.kind === 'star') - Number(a.kind === 'star'),
  )
  const things = starsFirst.map(describeElement)
  return `The stage is ${stepsAcross(STAGE.right)} steps across. It holds: ${things.join('; ')}.`
}

export function starTally({ stars }: Pick<Simulation, 'stars'>): string {
  const collected = stars.filter((star) => star.collected).length
  return `${collected} of ${countOf(stars.length, 'star')}`
}

function describeAim({ line, selected }: RoundState): string {
  const letter = layOutLine(line).find(({ index }) => index === selected)
  if (!letter) return `Whole line, from ${shownOffset(line)} across`
  return `Letter ${letter.char}, ${stepsAcross(letter.x)} across`
}

/** Endings are left out: the coach's message is a live region of its own. */
function announcementOf(event: RoundEvent, round: Round): string | undefined {
  const state = round.state.peek()
  switch (event.type) {
    case 'typed':
      return `${event.char === ' ' ? 'Space' : event.char}, ${inkLeft(round.level, state)} ink left`
    case 'erased':
      return state.line.text || 'Empty line'
    case 'moved':
    case 'selected':
      return describeAim(state)
    case 'dropped':
      return `Dropped ${event.line.text}`
    case 'star':
      return starTally(round.simulation.peek())
    case 'snap':
      return 'A bridge snapped'
    case 'restarted':
      return `New attempt. ${state.line.text}`
    default:
      return undefined
  }
}

/** A refusal is shown to everyone, and the rest is for screen readers. */
export function announcePlay(game: Game, messages: Shell['messages']): void {
  game.onEvent((event) => {
    // A word list's screen has live regions of its own.
    if (game.list.peek() && event.type !== 'star') return
    const announcement = announcementOf(event, game.round.peek())
    if (announcement) messages.announce(announcement)
    if (event.type === 'refused') messages.toast(REFUSALS[event.reason])
  })
}
