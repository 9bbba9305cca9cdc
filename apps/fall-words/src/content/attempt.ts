import type { Drop } from '../sim/drops.ts'
import { TICKS_PER_SECOND } from '../sim/stage.ts'
import { toGrid, type Stroke } from '../sim/stroke.ts'

/** Unless it says otherwise, a line falls this long after the one before. */
export const SECONDS_BETWEEN_LINES = 3

const LINE = /^([A-Za-z-]+)@(\d+)(?::([\d.]+))?(?:\/([-\d,]+))?$/

function readStroke(numbers: string): Stroke {
  const values = numbers.split(',').map(Number)
  if (values.length % 2 === 1 || values.some(Number.isNaN))
    throw new RangeError(`“~${numbers}” is not a stroke such as ~-1,5,2,4.`)
  return values.flatMap((x, at) => (at % 2 === 0 ? [toGrid({ x, y: values[at + 1] ?? 0 })] : []))
}

/**
 * Reads the shorthand for an attempt, such as `~-1,5,2,4 WET@10 see@18:2.5/0,0,3`. A stroke comes
 * first, as x, y, x, y. Each line is its text (`-` for a space), `@` its offset, and optionally `:`
 * the second at which it falls and `/` its nudges.
 */
export function attempt(shorthand: string): Drop[] {
  const tokens = shorthand.trim().split(/\s+/)
  const stroke = tokens[0]?.startsWith('~') && readStroke(tokens.shift()?.slice(1) ?? '')
  let seconds = -SECONDS_BETWEEN_LINES
  return tokens.map((token, at) => {
    const [, text, offset, moment, nudges] = LINE.exec(token) ?? []
    if (!text) throw new RangeError(`“${token}” is not a line such as WET@10 or see@18:2.5.`)
    seconds = moment ? Number(moment) : seconds + SECONDS_BETWEEN_LINES
    const line = {
      text: text.replaceAll('-', ' '),
      offset: Number(offset),
      ...(nudges && { nudges: nudges.split(',').map(Number) }),
    }
    const tick = Math.round(seconds * TICKS_PER_SECOND)
    return { tick, line, ...(stroke && at === 0 && { stroke }) }
  })
}
