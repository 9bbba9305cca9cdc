import { leadOf } from '@lexicade/word-data/forms'
import { findGap } from '@lexicade/word-data/gap'
import { describePicture } from '@lexicade/word-data/pictures'
import type { Entry, WordList } from '@lexicade/word-data/word-list'
import { groupOf, type Tile } from '../round-state.ts'
import { initialOf } from '../wording.ts'
import { clueOn, isCovered, itemOf, itemsByGroup, type Board } from './board.ts'
import { hintsFor, type ListState } from './state.ts'
import type { ListEvent } from './step.ts'

/** A longer example would not fit below the board. */
const MAX_EXAMPLE_LENGTH = 70

export const entryOn = (list: WordList, board: Board, tile: Tile): Entry =>
  list.entries[itemOf(board, tile)] as Entry

export const entriesIn = (list: WordList, board: Board, group: number): Entry[] =>
  (itemsByGroup(board)[group] ?? []).map((item) => list.entries[item] as Entry)

/** A group's name, or a pair's term. */
export function titleOf(list: WordList, board: Board, group: number): string {
  const [first] = entriesIn(list, board, group)
  return (board.kind === 'groups' ? first?.group : first?.term) ?? ''
}

/** What follows the title on a bar: a group's words, or a pair's meaning. */
export function detailOf(list: WordList, board: Board, group: number): string {
  const entries = entriesIn(list, board, group)
  if (board.kind === 'pairs') return entries[0]?.meaning ?? ''
  return entries.map(({ term }) => term).join(', ')
}

/** A tile in words, for a pupil who cannot see it. */
export function describeTile(list: WordList, board: Board, tile: Tile): string {
  const { term, meaning, picture = '' } = entryOn(list, board, tile)
  if (isCovered(board, tile)) return `Hidden word ${groupOf(tile) + 1}`
  const clue = clueOn(board, tile)
  if (clue === 'picture') return describePicture(picture) ?? meaning ?? `Picture: ${term}`
  return clue ? (meaning ?? '') : term
}

/** A tile as a wrong answer, for the teacher. */
export function answerOn(list: WordList, board: Board, tile: Tile): string {
  const { term, meaning = term } = entryOn(list, board, tile)
  return clueOn(board, tile) ? meaning : term
}

/** One or two short lines. */
export function hintLines(list: WordList, state: ListState, group: number): string[] {
  const { board } = state
  const title = titleOf(list, board, group)
  const givesAnswer = hintsFor(state, group) > 1
  if (board.kind === 'groups') {
    return givesAnswer ? [title, 'The marked words go together'] : [`One group is “${title}”`]
  }
  if (givesAnswer) return [`It is “${title}”`]
  // Many terms may begin with the same article.
  const initial = initialOf(title.slice(leadOf(title).length) || title)
  const gap = findGap(entriesIn(list, board, group)[0] as Entry)?.text ?? ''
  const lead = `The marked word starts with “${initial}”`
  return gap && gap.length <= MAX_EXAMPLE_LENGTH ? [lead, gap] : [lead]
}

/** The few words that everyone sees after a guess that did not work. */
export function verdictOn(event: ListEvent, board: Board): string | undefined {
  if (event.type !== 'wrong') return undefined
  if (board.kind === 'pairs') return 'Not a pair'
  return event.isOneAway ? 'One away!' : 'Not a group'
}
