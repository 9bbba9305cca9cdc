import type { IsoDate } from '@lexicade/engine-core/calendar'
import { formatDate } from '@lexicade/engine-core/wording'
import type { Group, Puzzle } from './content/puzzle.ts'
import { dailyNumber } from './content/schedule.ts'
import { wordOf, type Tile } from './rules/game.ts'
import type { Hint } from './rules/hints.ts'
import type { Place } from './rules/place.ts'

export function longDate(date: IsoDate): string {
  return formatDate(date, { dateStyle: 'long' })
}

export function nameOf(place: Place): string {
  switch (place.mode) {
    case 'daily':
      return `Daily #${dailyNumber(place.date)}, ${longDate(place.date)}`
    case 'level':
      return `Level ${place.number}`
    case 'endless':
      return `Endless ${place.number}`
    case 'shared':
      return place.isTrial ? 'Test play' : 'Shared puzzle'
  }
}

/** The text on each of the purple tiles. */
export function badgeOf(place: Place): string[] {
  if (place.mode !== 'daily') return nameOf(place).split(' ')
  return [formatDate(place.date, { month: 'short' }), formatDate(place.date, { day: 'numeric' })]
}

export function listWords(puzzle: Puzzle, tiles: readonly Tile[]): string {
  return tiles.map((tile) => wordOf(puzzle, tile)).join(', ')
}

/** A maker's group has no clue, so its title gives one. */
function clueOf({ clue, title }: Group): string {
  const [initial] = /[\p{L}\p{N}]\p{M}*/u.exec(title) ?? [...title]
  return clue ?? `Its title starts with “${initial?.toUpperCase()}”`
}

/** One or two short lines. */
export function hintLines(puzzle: Puzzle, { group, pair, showsTitle }: Hint): string[] {
  const hinted = puzzle.groups[group]
  if (!hinted) return []
  const lead = showsTitle
    ? `Group ${group + 1}: ${hinted.title}`
    : `Clue ${group + 1}: ${clueOf(hinted)}`
  const together = pair.map((tile) => wordOf(puzzle, tile)).join(' and ')
  return together ? [lead, `${together} go together`] : [lead]
}
