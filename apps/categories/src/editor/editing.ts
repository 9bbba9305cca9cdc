import { spliced } from '@lexicade/engine-core/arrays'
import { InputError } from '@lexicade/engine-core/input-error'
import { GROUP_COUNT, GROUP_SIZE, type Puzzle, type PuzzleGroup } from '@lexicade/word-data/puzzle'

/** A draft may break a puzzle's limits, so that its maker can see and mend that, but only so far. */
export const DRAFT_LIMITS = { groups: 8, words: 12, characters: 160 }

const BLANK_GROUP: PuzzleGroup = { title: '', words: [] }

function padded<T>(items: readonly T[], length: number, filler: T): T[] {
  return [...items, ...Array.from({ length: length - items.length }, () => filler)]
}

/** Gives a draft at least four groups of four fields. Throws an `InputError` past the limits. */
export function asFields(groups: Puzzle['groups']): PuzzleGroup[] {
  if (groups.length > DRAFT_LIMITS.groups) {
    throw new InputError(`That has ${groups.length} groups, and a puzzle needs ${GROUP_COUNT}.`)
  }
  return padded(groups, GROUP_COUNT, BLANK_GROUP).map(({ title, words, clue }, group) => {
    const tooLong = [title, ...words].find((text) => text.length > DRAFT_LIMITS.characters)
    if (tooLong) throw new InputError(`“${tooLong.slice(0, 40)}…” is far too long for a puzzle.`)
    if (words.length > DRAFT_LIMITS.words) {
      throw new InputError(`Group ${group + 1} has ${words.length} words, and needs ${GROUP_SIZE}.`)
    }
    return { title, words: padded(words, GROUP_SIZE, ''), clue }
  })
}

export function isBlankGroup({ title, words }: PuzzleGroup): boolean {
  return [title, ...words].every((text) => text.trim() === '')
}

export const isBlank = ({ title, author, groups }: Puzzle): boolean =>
  !title && !author && groups.every((group) => isBlankGroup(group) && !group.clue)

export const hasWords = ({ groups }: Puzzle): boolean =>
  groups.some(({ words }) => words.some(Boolean))

const tidy = (text: string): string => text.normalize().replace(/\s+/g, ' ').trim()

const tidyOptional = (text = ''): string | undefined => tidy(text) || undefined

/** The draft without its stray spaces and empty fields. */
export function asPuzzle(draft: Puzzle): Puzzle {
  return {
    title: tidyOptional(draft.title),
    author: tidyOptional(draft.author),
    groups: draft.groups.map(({ title, words, clue }) => ({
      title: tidy(title),
      words: words.map(tidy).filter(Boolean),
      clue: tidyOptional(clue),
    })),
  }
}

/**
 * Spreads a pasted line such as `oak, elm, ash` or `Trees: oak, elm, ash, pine` over a group, from
 * the field `from`. Gives `undefined` for text that is one entry, such as `1,000`.
 */
export function spreadLine(
  group: PuzzleGroup,
  line: string,
  from: number | 'title',
): PuzzleGroup | undefined {
  const [, title, list = line] = /^([^,;\t]*?)(?::\s+|\t(?=(?:.*\t){3}))(.*)$/s.exec(line) ?? []
  const words = list
    .split(/(?<!\d),|,(?!\d{3})|[;\t\n]/)
    .map(tidy)
    .filter(Boolean)
  if (title !== undefined && words.length >= GROUP_SIZE)
    return { ...group, title: tidy(title), words }
  if (from === 'title' || title !== undefined || words.length < 2) return undefined
  return { ...group, words: spliced(group.words, from, words.length, ...words) }
}

export function draftName({ title: name, groups }: Puzzle): string {
  const names = groups
    .map(({ title, words }) => title.trim() || words.find(Boolean))
    .filter(Boolean)
  return name?.trim() || names.join(' · ') || 'Empty draft'
}
