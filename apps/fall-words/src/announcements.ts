import { countOf } from '@lexicade/engine-core/wording'
import type { Shell } from '@lexicade/ui-kit/context'
import type { Game, Round } from './game.ts'
import type { RoundEvent } from './play/simulated-round.ts'
import { spellOut } from './rules/describe-rules.ts'
import { describePosition, stepsAcross } from './rules/describe-stage.ts'
import { tilesOf } from './rules/given-letters.ts'
import { shownOffset } from './rules/line-editing.ts'
import { inkLeft, type RoundState } from './rules/round-state.ts'
import { layOutLine } from './sim/line.ts'
import type { Simulation } from './sim/simulation.ts'

const REFUSALS = {
  ink: 'No ink left for more letters',
  room: 'The line is full: drop it first',
  empty: 'Type some letters first',
  rack: 'Use the letters on the rack',
  space: 'This word has no gaps',
  full: 'The word is complete: drop it',
  short: 'Fill every blank first',
  word: 'That is not in the word list',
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

function describeTyping({ level }: Round, state: RoundState): string {
  const tiles = tilesOf(level, state.drops, state.line.text)?.filter(({ isUsed }) => !isUsed)
  if (!tiles) return `${inkLeft(level, state)} ink left`
  return `${spellOut(tiles.map(({ char }) => char).join('')) || 'no letters'} left`
}

/** Endings are left out: the coach's message is a live region of its own. */
function announcementOf(event: RoundEvent, round: Round): string | undefined {
  const state = round.state.peek()
  const placeOf = ({ element }: { element: number }): string =>
    describePosition(round.level.elements[element] ?? { x: 0, y: 0 })
  switch (event.type) {
    case 'typed':
      // A rack or a pattern may have changed the case, or added letters.
      return `${round.tools ? state.line.text : event.char.replace(' ', 'Space')}, ${describeTyping(round, state)}`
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
    case 'switch':
      return `Switch at ${placeOf(event)} is ${event.isOn ? 'on' : 'off'}`
    case 'gate':
      return `Gate at ${placeOf(event)} ${event.isOpen ? 'opened' : 'shut'}`
    case 'spelt':
      return `${event.char} is spelled`
    case 'balloon':
      return `${round.simulation.peek().letters[event.letter]?.char} took a balloon`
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
