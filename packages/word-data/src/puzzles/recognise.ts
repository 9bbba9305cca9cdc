import { countOf } from '@lexicade/engine-core/wording'
import { ReadError } from '../files/file-limits.ts'
import { quote } from '../files/report.ts'
import { shareOf } from '../files/table.ts'
import { MAX_DRAFT_GROUPS, type FoundPuzzle, type GroupRow } from './groups.ts'
import { findPuzzleProblems } from './puzzle-problems.ts'
import { GROUP_SIZE, PUZZLE_LIMITS, type PuzzleGroup } from './puzzle.ts'

const ADVICE =
  'A puzzle is four groups, each a title and four words. Write four lines such as “Title: one, two, three, four”, or use a sheet with one group in each row or column.'

/** `seen` says what the input holds instead. */
export function noPuzzle(seen: string): ReadError {
  return new ReadError(`No puzzle was found. ${seen}\n${ADVICE}`)
}

const textsOf = ({ title, words }: PuzzleGroup): string[] => [title, ...words].filter(Boolean)
const sizeOf = ({ words }: PuzzleGroup): number => words.filter(Boolean).length

/** Refuses lines that mostly are not groups. One unfinished puzzle is given more latitude. */
export function assertGroups(groups: GroupRow[]): void {
  const [first] = groups
  if (!first) throw noPuzzle('No column holds words.')
  const isOneDraft = groups.length <= MAX_DRAFT_GROUPS
  const isGroup = (group: GroupRow): boolean =>
    (isOneDraft ? sizeOf(group) > 1 : sizeOf(group) === GROUP_SIZE) &&
    shareOf(group.words, (word) => word.length > PUZZLE_LIMITS.word) < 0.5
  if (shareOf(groups, isGroup) >= 0.5) return
  const isPairs = groups.length > 1 && shareOf(groups, (group) => textsOf(group).length === 2) > 0.5
  const lines = `${countOf(groups.length, 'row')} such as ${quote(textsOf(first).join(', '))}`
  throw noPuzzle(isPairs ? `This looks like a word list: ${lines}.` : `This has ${lines}.`)
}

/** A quiz or a word list can have five columns too, so a table with no header must show more. */
export function assertNotOtherTable(found: FoundPuzzle[]): void {
  const groups = found.flatMap(({ puzzle }) => puzzle.groups)
  const questions = groups.filter(({ title }) => title.endsWith('?'))
  if (questions[0] && questions.length > groups.length / 2) {
    throw noPuzzle(`This looks like a quiz, with questions such as ${quote(questions[0].title)}.`)
  }
  const [first, second] = found
  const isSound = ({ puzzle }: FoundPuzzle): boolean => findPuzzleProblems(puzzle).length === 0
  if (!first || !second || found.some(isSound)) return
  const reason = findPuzzleProblems(first.puzzle)[0]?.message
  throw noPuzzle(`No four of these ${groups.length} rows make one. At ${first.location}: ${reason}`)
}
