import { countOf } from '@lexicade/engine-core/wording'
import { GROUP_SIZE } from './content/puzzle.ts'
import type { Round } from './round.ts'
import { countMistakes, mistakesLeft, openTiles, tilesOf, wordOf } from './rules/game.ts'
import { openHints } from './rules/hints.ts'
import type { GameEvent, Options } from './rules/step.ts'
import type { Table } from './table.ts'
import { hintLines, listWords, nameOf } from './wording.ts'

/** The few words that everyone sees after a guess that did not work. */
export function verdictOn(event: GameEvent): string | undefined {
  if (event.type === 'refused') return 'Four at most. Submit them, or put one back.'
  if (event.type === 'wrong') return event.isOneAway ? 'One away!' : 'Not a group'
  if (event.type !== 'repeated') return undefined
  return event.isOneAway ? 'Already tried, and one away' : 'Already tried'
}

function describeBoard({ place, puzzle, state }: Round): string {
  const open = openTiles(state.peek())
  const words = open.length > 0 ? `Words: ${listWords(puzzle, open)}` : 'Finished'
  return `${nameOf(place)}. ${words}.`
}

/** What a screen reader says for an event. */
function announcementFor(event: GameEvent, round: Round, options: Options): string | undefined {
  const { puzzle } = round
  const game = round.state.peek()
  switch (event.type) {
    case 'selected':
      // The selection is empty again when the fourth tile has checked itself.
      return `${wordOf(puzzle, event.tile)} selected, ${game.selected.length || GROUP_SIZE} of ${GROUP_SIZE}.`
    case 'deselected':
      return `${wordOf(puzzle, event.tile)} deselected.`
    case 'wrong': {
      const tally = options.limitsMistakes
        ? `${countOf(mistakesLeft(game), 'mistake')} left`
        : `${countOf(countMistakes(game), 'mistake')} so far`
      return `${event.isOneAway ? 'One away' : 'Not a group'}. ${tally}.`
    }
    case 'refused':
    case 'repeated':
      return verdictOn(event)
    case 'found':
      return `Right! ${puzzle.groups[event.group]?.title}: ${listWords(puzzle, tilesOf(event.group))}.`
    case 'hinted': {
      const hint = openHints(game).find(({ group }) => group === event.group)
      return hint && hintLines(puzzle, hint).join('. ')
    }
    case 'cleared':
      return 'Selection cleared.'
    case 'shuffled':
      return `Shuffled: ${listWords(puzzle, openTiles(game))}.`
    case 'restarted':
      return describeBoard(round)
    case 'won':
      return 'Puzzle solved!'
    case 'lost':
      return 'Out of mistakes. The groups are revealed.'
    case 'checked':
      return undefined
  }
}

export function announcePlay(announce: (text: string) => void, table: Table): void {
  table.round.subscribe((round) => announce(describeBoard(round)))
  table.onEvent((event, round) => {
    const announcement = announcementFor(event, round, table.options.state.peek())
    if (announcement) announce(announcement)
  })
}
