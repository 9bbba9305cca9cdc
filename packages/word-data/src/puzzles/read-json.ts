import { asList, asText, field, isRecord } from '../files/json.ts'
import {
  assertPuzzleCount,
  splitWords,
  toPuzzle,
  type FoundGroup,
  type FoundPuzzle,
} from './groups.ts'
import { noPuzzle } from './recognise.ts'

const NO_GROUPS = 'This JSON has no list of “groups”, each with a “title” and “words”.'

function wordsOf(group: unknown): unknown {
  return field(group, 'words', 'members', 'cards', 'items')
}

function toGroup(group: unknown, key = ''): FoundGroup {
  const list = Array.isArray(group) ? group : wordsOf(group)
  const words = typeof list === 'string' ? splitWords(list) : asList(list)
  return {
    title: asText(field(group, 'title', 'group', 'category', 'name') ?? key),
    words: words.map((word) => asText(field(word, 'content', 'word', 'text') ?? word)),
    level: asText(field(group, 'level', 'difficulty', 'color', 'colour')),
  }
}

function groupsOf(value: unknown): unknown {
  const isListOfGroups = Array.isArray(value) && wordsOf(value[0]) !== undefined
  if (isListOfGroups) return value
  const groups = field(value, 'groups', 'categories', 'answers')
  // A quiz has “answers” too, but they hold no words.
  const holdsWords = (group: unknown): boolean =>
    Array.isArray(group) || wordsOf(group) !== undefined
  const held = isRecord(groups) ? Object.values(groups) : asList(groups)
  return held.some(holdsWords) || (isRecord(groups) && held.length > 0) ? groups : undefined
}

function toFoundPuzzle(value: unknown): FoundPuzzle {
  const groups = groupsOf(value)
  const found = isRecord(groups)
    ? Object.keys(groups)

        .map((title) => toGroup(groups[title], title))
    : asList(groups).map((group) => toGroup(group))
  return { puzzle: toPuzzle(found), location: asText(field(value, 'date', 'print_date')) }
}

/** Reads one puzzle, a list of them, or an object that holds them. */
export function readJsonPuzzles(value: unknown): FoundPuzzle[] {
  if (groupsOf(value) !== undefined) return [toFoundPuzzle(value)]
  const puzzles = isRecord(value)
    ? Object.values(value).flatMap((held) => asList(held).filter((item) => groupsOf(item)))
    : asList(value)
  if (!puzzles.some((item) => groupsOf(item))) throw noPuzzle(NO_GROUPS)
  assertPuzzleCount(puzzles.length)
  return puzzles.map(toFoundPuzzle)
}
