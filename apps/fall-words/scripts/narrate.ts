import type { Level } from '../src/content/level.ts'
import type { Drop } from '../src/sim/drops.ts'
import type { Fact } from '../src/sim/facts.ts'
import { layOutLine } from '../src/sim/line.ts'
import { createReplay } from '../src/sim/replay.ts'
import type { Simulation } from '../src/sim/simulation.ts'
import { TICKS_PER_SECOND } from '../src/sim/stage.ts'
import { rounded } from './proof/attempts.ts'

const MOST_EVENTS = 14

const at = ({ x, y } = { x: NaN, y: NaN }): string => `(${rounded(x)}, ${rounded(y)})`

function eventOf(
  fact: Fact,
  { elements }: Level,
  { letters, stars }: Simulation,
): string | undefined {
  switch (fact.type) {
    case 'star':
      return `${letters[fact.letter]?.char} took the star ${at(stars[fact.star])}`
    case 'balloon':
      return `${letters[fact.letter]?.char} took the balloon ${at(elements[fact.element])}`
    case 'switch':
      return `switch ${at(elements[fact.element])} ${fact.isOn ? 'on' : 'off'}`
    case 'spelt':
      return `${fact.char} spelled`
    case 'snap':
      return 'a bridge snapped'
    case 'timed-out':
      return 'timed out'
    default:
      return undefined
  }
}

export function describeHanging(drops: readonly Drop[]): string {
  const letters = drops.flatMap(({ line }) => layOutLine(line))
  return `hangs at x: ${letters.map(({ char, x }) => `${char} ${rounded(x)}`).join(', ')}`
}

/** What a player would see of an attempt, in a few lines. */
export function narrate(level: Level, drops: readonly Drop[]): { isWon: boolean; text: string } {
  const replay = createReplay(level, drops)
  const { simulation } = replay
  const events: string[] = []
  while (!replay.isOver) {
    for (const fact of replay.tick()) {
      const event = eventOf(fact, level, simulation)
      if (event) events.push(`${rounded(simulation.now / TICKS_PER_SECOND)} s ${event}`)
    }
  }
  const { stars, letters } = simulation
  const missed = stars.filter(({ collected }) => !collected)
  const ends = letters.map(
    ({ char, state, pose }) => `${char} ${state === 'gone' ? 'lost ' : ''}${at(pose)}`,
  )
  const lines = [
    missed.length === 0
      ? 'WON'
      : `missed ${missed.length} of ${stars.length} stars: ${missed.map(at).join(' ')}`,
    describeHanging(drops),
    events.slice(0, MOST_EVENTS).join('; '),
    `ends: ${ends.join(', ')}`,
  ]
  return { isWon: missed.length === 0, text: lines.filter(Boolean).join('\n  ') }
}
