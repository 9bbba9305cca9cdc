import type { Drop } from '../sim/drops.ts'

function drop(text: string, offset: number, tick = 0): Drop {
  return { tick, line: { text, offset } }
}

/** A three-star solution for each level, by its id. The game loads this only for a hint. */
export const SOLUTIONS: Readonly<Record<string, readonly Drop[]>> = {
  hello: [drop('HELLO', 17)],
  'roll-call': [drop('tool', 3)],
  letterbox: [drop('hill', 20)],
  'long-arms': [drop('SOUND', 11)],
  duck: [drop('roll', 36)],
  rooftop: [drop('agree', 14)],
  'ski-jump': [drop('SEEN', 3)],
  hourglass: [drop('flour', 25)],
  'mind-the-gap': [drop('read', 31)],
  'in-and-out': [drop('into', 18)],
}
