import type { PartCode } from '../src/definitions/shard.ts'
import type { FormsOf } from './inflect.ts'
import type { Meaning, WrittenSense } from './meanings.ts'

/** A sense as a player sees it. `base` is the word that the text defines. */
export interface ShownSense {
  base: string
  part: PartCode
  text: string
}

export type Entries = Map<string, ShownSense[]>

function formsOfSense(word: string, meaning: Meaning, part: PartCode, formsOf: FormsOf): string[] {
  const guessed = formsOf(word, part)
  if (!meaning.forms) return guessed
  // A listed form that no rule explains belongs to the word's first part of speech.
  const explained = new Set(meaning.senses.flatMap((sense) => formsOf(word, sense.part)))
  return meaning.forms.filter((form) =>
    explained.has(form) ? guessed.includes(form) : part === meaning.senses[0]?.part,
  )
}

/** The senses of each word that we define, and of every form that it might have. */
export function learnerEntries(meanings: ReadonlyMap<string, Meaning>, formsOf: FormsOf): Entries {
  const ownSenses = (base: string): ShownSense[] =>
    (meanings.get(base)?.senses ?? []).flatMap((sense) =>
      'text' in sense ? { base, ...sense } : [],
    )

  function resolve(word: string, sense: WrittenSense): ShownSense[] {
    if ('text' in sense) return [{ base: word, ...sense }]
    const senses = ownSenses(sense.base).filter(({ part }) => part === sense.part)
    if (senses.length > 0) return senses
    throw new Error(`"${word}" points to "${sense.base}", which has no "${sense.part}" sense.`)
  }

  const entries: Entries = new Map()
  for (const [word, meaning] of meanings) {
    entries.set(
      word,
      meaning.senses.flatMap((sense) => resolve(word, sense)),
    )
    for (const sense of ownSenses(word)) {
      for (const form of formsOfSense(word, meaning, sense.part, formsOf)) {
        // A word with a line of its own shows only that: "number" is not more numb.
        if (meanings.has(form)) continue
        const senses = entries.get(form) ?? []
        // Two spellings can share a form: "axed" is from "ax" and from "axe".
        if (!senses.some(({ text }) => text === sense.text)) entries.set(form, [...senses, sense])
      }
    }
  }
  return entries
}
