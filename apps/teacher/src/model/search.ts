import { isWordList } from '@lexicade/word-data/material'
import type { Draft } from './draft.ts'
import { TEXT_FIELDS } from './list-draft.ts'

/** The words of a text, without case, accents or punctuation, and with single spaces between. */
export function fold(text: string): string {
  const plain = text.normalize('NFKD').replace(/[\u0300-\u036f'’]/g, '')
  return (plain.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join(' ')
}

const foldedTexts = new WeakMap<Draft, string>()

function textOf(draft: Draft): string {
  const known = foldedTexts.get(draft)
  if (known !== undefined) return known
  const parts = isWordList(draft)
    ? draft.entries.flatMap((entry) => TEXT_FIELDS.map((field) => entry[field]))
    : draft.questions.flatMap(({ prompt, choices }) => [prompt, ...choices])
  const text = fold([draft.title, ...parts].join(' '))
  foldedTexts.set(draft, text)
  return text
}

/** The items that hold every word of the query. Those with them all in the title come first. */
export function search<Item>(
  items: readonly Item[],
  query: string,
  draftOf: (item: Item) => Draft,
): readonly Item[] {
  const words = fold(query).split(' ').filter(Boolean)
  if (words.length === 0) return items
  const isIn = (text: string): boolean => words.every((word) => text.includes(word))
  const found = items.filter((item) => isIn(textOf(draftOf(item))))
  return [...new Set([...found.filter((item) => isIn(fold(draftOf(item).title))), ...found])]
}
