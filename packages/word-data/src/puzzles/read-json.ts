import { asList, asText, field, isRecord } from '../files/json.ts'
import {
  findWithinLimits,
  MAX_PARTS,
  splitWords,
  toPuzzle,
  type FoundGroup,
  type FoundPuzzle,
} from './groups.ts'

function wordsOf(group: unknown): unknown {
  return field(group, 'words', 'members', 'cards', 'items')
}

function toGroup(group: unknown, key = ''): FoundGroup {
  const list = Array.isArray(group) ? group : wordsOf(group)
  const words = typeof list === 'string' ? splitWords(list) : asList(list).slice(0, MAX_PARTS)
  return {
    title: asText(field(group, 'title', 'group', 'category', 'name') ?? key),
    words: words.map((word) => asText(field(word, 'content', 'word', 'text') ?? word)),
    level: asText(field(group, 'level', 'difficulty', 'color', 'colour')),
  }
}

function groupsOf(value: unknown): unknown {
  const isListOfGroups = Array.isArray(value) && wordsOf(value[0]) !== undefined
  return isListOfGroups ? value : field(value, 'groups', 'categories', 'answers')
}

function toFoundPuzzle(value: unknown): FoundPuzzle {
  const groups = groupsOf(value)
  const found = isRecord(groups)
    ? Object.keys(groups)
        .slice(0, MAX_PARTS)
        .map((title) => toGroup(groups[title], title))
    : asList(groups)
        .slice(0, MAX_PARTS)
        .map((group) => toGroup(group))
  return { puzzle: toPuzzle(found), location: asText(field(value, 'date', 'print_date')) }
}

/** Reads one puzzle, a list of them, or an object that holds them. */
export function readJsonPuzzles(value: unknown): FoundPuzzle[] {
  if (groupsOf(value) !== undefined) return [toFoundPuzzle(value)]
  const puzzles = isRecord(value)
    ? Object.values(value).flatMap((held) => asList(held).filter((item) => groupsOf(item)))
    : asList(value)
  if (!puzzles.some((item) => groupsOf(item))) return []
  return findWithinLimits(puzzles, toFoundPuzzle)
}
