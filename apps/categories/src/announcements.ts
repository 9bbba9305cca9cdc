import { countOf } from '@lexicade/engine-core/wording'
import type { Shell } from '@lexicade/ui-kit/context'
import { GROUP_SIZE } from '@lexicade/word-data/puzzle'
import { effect, untracked } from '@preact/signals'
import { isListRound, type Game, type Round } from './game.ts'
import { titleOf } from './routes.ts'
import { openHints } from './rules/hints.ts'
import { markOf } from './rules/marks.ts'
import { countMistakes, mistakesLeft, openTiles, tilesOf, wordOf } from './rules/round-state.ts'
import type { RoundEvent, Options } from './rules/step.ts'
import { creditOf, hintLines, listWords } from './rules/wording.ts'
import { MARK_LOOKS } from './view/marks.ts'

/** The few words that everyone sees after a guess that did not work. */
export function verdictOn(event: RoundEvent): string | undefined {
  if (event.type === 'refused') return 'Four at most. Submit them, or put one back.'
  if (event.type === 'wrong') return event.isOneAway ? 'One away!' : 'Not a group'
  if (event.type !== 'repeated') return undefined
  return event.isOneAway ? 'Already tried, and one away' : 'Already tried'
}

function describeBoard({ route, content: puzzle, state }: Round): string {
  const open = openTiles(state.peek())
  const words = open.length > 0 ? `Words: ${listWords(puzzle, open)}` : 'Finished'
  return `${[titleOf(route), ...creditOf(puzzle), words].join('. ')}.`
}

/** What a screen reader says for an event. */
function announcementFor(event: RoundEvent, round: Round, options: Options): string | undefined {
  const puzzle = round.content
  const state = round.state.peek()
  switch (event.type) {
    case 'selected':
      // The selection is empty again when the fourth tile has checked itself.
      return `${wordOf(puzzle, event.tile)} selected, ${state.selected.length || GROUP_SIZE} of ${GROUP_SIZE}.`
    case 'deselected':
      return `${wordOf(puzzle, event.tile)} deselected.`
    case 'marked': {
      const mark = markOf(state, event.tile)
      return `${wordOf(puzzle, event.tile)}: ${mark ? MARK_LOOKS[mark].name : 'no mark'}.`
    }
    case 'wrong': {
      const tally = options.limitsMistakes
        ? `${countOf(mistakesLeft(state), 'mistake')} left`
        : `${countOf(countMistakes(state), 'mistake')} so far`
      return `${event.isOneAway ? 'One away' : 'Not a group'}. ${tally}.`
    }
    case 'refused':
    case 'repeated':
      return verdictOn(event)
    case 'found':
      return `Right! ${puzzle.groups[event.group]?.title}: ${listWords(puzzle, tilesOf(event.group))}.`
    case 'hinted': {
      const hint = openHints(state).find(({ group }) => group === event.group)
      return hint && hintLines(puzzle, hint).join('. ')
    }
    case 'cleared':
      return 'Selection cleared.'
    case 'shuffled':
      return `Shuffled: ${listWords(puzzle, openTiles(state))}.`
    case 'won':
      return 'Puzzle solved!'
    case 'lost':
      return 'Out of mistakes. The groups are revealed.'
    case 'checked':
      return undefined
  }
}

export function announcePlay(game: Game, { announce }: Shell['messages']): void {
  effect(() => {
    const round = game.round.value
    // A list's screen announces its own play.
    if (isListRound(round)) return undefined
    untracked(() => announce(describeBoard(round)))
    return round.onEvent((event) => {
      const announcement = announcementFor(event, round, game.options.state.peek())
      if (announcement) announce(announcement)
    })
  })
}
