import { useShell } from '@lexicade/ui-kit/context'
import { useLayoutEffect } from 'preact/hooks'
import type { ListRound } from '../../game.ts'
import { clueOn, isCovered, tilesIn } from '../../rules/list/board.ts'
import { markedTiles } from '../../rules/list/state.ts'
import type { ListEvent } from '../../rules/list/step.ts'
import {
  describeTile,
  detailOf,
  entryOn,
  hintLines,
  titleOf,
  verdictOn,
} from '../../rules/list/wording.ts'
import type { Tile } from '../../rules/round-state.ts'

/** What a screen reader says for an event. */
function announcementFor(
  event: ListEvent,
  { content: { list }, state: signal }: ListRound,
): string | undefined {
  const state = signal.peek()
  const { board } = state
  const describe = (tiles: readonly Tile[]): string =>
    tiles.map((tile) => describeTile(list, board, tile)).join(', ')
  switch (event.type) {
    case 'selected':
      // A screen reader is itself a voice.
      if (isCovered(board, event.tile)) return entryOn(list, board, event.tile).term
      return `${describe([event.tile])} selected.`
    case 'deselected':
      return `${describe([event.tile])} deselected.`
    case 'found':
      return `Right! ${titleOf(list, board, event.group)}. ${detailOf(list, board, event.group)}`
    case 'hinted': {
      const marked = markedTiles(state).filter((tile) => tilesIn(board, event.group).includes(tile))
      return [...hintLines(list, state, event.group), describe(marked)].join('. ')
    }
    case 'dealt':
    case 'shuffled':
      return `${list.title}, board ${state.boardNumber} of ${state.boardCount}: ${describe(state.open)}.`
    case 'won':
      return 'Board cleared!'
    case 'cleared':
      return 'Selection cleared.'
    default:
      return verdictOn(event, board)
  }
}

/** The term to say aloud. While a board asks by sound, a written word is silent until it is joined. */
function termToSay(event: ListEvent, { content: { list }, state }: ListRound): string | undefined {
  const { board, open } = state.peek()
  if (event.type === 'found' && board.kind === 'pairs') return titleOf(list, board, event.group)
  if (event.type !== 'selected') return undefined
  const clue = clueOn(board, event.tile)
  const isSaid = clue ? clue === 'sound' : !open.some((tile) => isCovered(board, tile))
  return isSaid ? entryOn(list, board, event.tile).term : undefined
}

/** Tells a screen reader of each event, and says the words where the device has a voice. */
export function useNarration(round: ListRound): void {
  const { announce } = useShell().messages
  useLayoutEffect(() => {
    const { speech, hasVoice, list } = round.content
    function narrate(event: ListEvent): void {
      const announcement = announcementFor(event, round)
      if (announcement) announce(announcement)
      const text = termToSay(event, round)
      if (text && hasVoice.peek()) speech.say({ text, lang: list.lang })
    }
    narrate({ type: 'dealt' })
    const stop = round.onEvent(narrate)
    return () => {
      stop()
      speech.reset()
    }
  }, [round])
}
