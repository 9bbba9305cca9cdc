import { countOf } from '@lexicade/engine-core/wording'
import { quote } from '../files/report.ts'
import { foldText } from '../files/tidy-text.ts'
import { GROUP_COUNT, GROUP_SIZE, PUZZLE_LIMITS, type Puzzle, type PuzzleGroup } from './puzzle.ts'

export interface PuzzleProblem {
  kind:
    | 'group-count'
    | 'missing-title'
    | 'long-title'
    | 'repeated-title'
    | 'short-group'
    | 'long-group'
    | 'long-word'
    | 'repeated-word'
  /** A sentence that names the group or the word. */
  message: string
  /** Indices into the draft, for marking the field at fault. */
  group?: number
  word?: number
}

function isLongerThan(text: string, limit: number): boolean {
  return text.length > limit && Array.from(text.trim().slice(0, limit * 2 + 1)).length > limit
}

function nameOf({ title }: PuzzleGroup, index: number): string {
  return title.trim() ? quote(title.trim()) : `Group ${index + 1}`
}

function* titleProblems({ groups }: Puzzle): Iterable<PuzzleProblem> {
  const seen = new Set<string>()
  for (const [group, { title }] of groups.entries()) {
    const folded = foldText(title)
    if (folded === '') {
      yield { kind: 'missing-title', group, message: `Group ${group + 1} has no title.` }
    } else if (isLongerThan(title, PUZZLE_LIMITS.title)) {
      const message = `The title ${quote(title)} is longer than the limit of ${PUZZLE_LIMITS.title} characters.`
      yield { kind: 'long-title', group, message }
    } else if (seen.has(folded)) {
      yield { kind: 'repeated-title', group, message: `Two groups have the title ${quote(title)}.` }
    }
    seen.add(folded)
  }
}

function* sizeProblems({ groups }: Puzzle): Iterable<PuzzleProblem> {
  if (groups.length !== GROUP_COUNT) {
    const message = `A puzzle needs ${GROUP_COUNT} groups, and this has ${groups.length}.`
    yield { kind: 'group-count', message }
  }
  for (const [group, entry] of groups.entries()) {
    const count = entry.words.filter((word) => word.trim()).length
    if (count === GROUP_SIZE) continue
    const message = `${nameOf(entry, group)} has ${countOf(count, 'word')}, and needs ${GROUP_SIZE}.`
    yield { kind: count < GROUP_SIZE ? 'short-group' : 'long-group', group, message }
  }
}

function* wordProblems({ groups }: Puzzle): Iterable<PuzzleProblem> {
  const groupOfWord = new Map<string, string>()
  for (const [group, entry] of groups.entries()) {
    const name = nameOf(entry, group)
    for (const [word, text] of entry.words.entries()) {
      if (isLongerThan(text, PUZZLE_LIMITS.word)) {
        const message = `${quote(text)} is longer than the limit of ${PUZZLE_LIMITS.word} characters.`
        yield { kind: 'long-word', group, word, message }
        continue
      }
      // Tiles show capitals, in which “Maße” and “Masse” are one word.
      const folded = foldText(text).toUpperCase()
      const first = groupOfWord.get(folded)
      if (first) {
        const where = first === name ? `in ${name}` : `in ${first} and in ${name}`
        yield {
          kind: 'repeated-word',
          group,
          word,
          message: `${quote(text)} is repeated ${where}.`,
        }
      } else if (folded) groupOfWord.set(folded, name)
    }
  }
}

/** The problems one by one, for a caller that needs only the first few. */
export function* eachPuzzleProblem(draft: Puzzle): Iterable<PuzzleProblem> {
  yield* sizeProblems(draft)
  yield* wordProblems(draft)
  yield* titleProblems(draft)
}

/** Everything that keeps a draft from being played. Blank words count as missing. */
export function findPuzzleProblems(draft: Puzzle): PuzzleProblem[] {
  return [...eachPuzzleProblem(draft)]
}
