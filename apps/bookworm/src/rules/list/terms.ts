import { gridFormsOf, gridLettersOf } from '@lexicade/classroom/fit/letter-grid'
import { findDistractors } from '@lexicade/word-data/distractors'
import { withoutLead } from '@lexicade/word-data/forms'
import { checkSpelling } from '@lexicade/word-data/spelling'
import type { WordList } from '@lexicade/word-data/word-list'
import { tileLetters } from '../selection.ts'

/** An entry's term, as the worm asks for it. */
export interface Term {
  /** As the teacher wrote it, with its accents. */
  text: string
  /** In plain capitals, with no spaces or marks. */
  letters: string
  /** One letter for each tile. The Qu tile also stands for a Q with no U. */
  tiles: string
}

/** What a word is to the entry that is asked for. A `synonym` is another entry that fits its clue. */
export type Relation = 'answer' | 'synonym' | 'other-term' | 'misspelling' | 'unrelated'

export interface Terms {
  of(item: number): Term
  relate(item: number, word: string): Relation
}

/** `to run` is also answered by `run`. An article that shows a gender is part of the answer. */
function answersTo(term: string): string[] {
  const forms = gridFormsOf(term)
  const short = forms.filter((form) => /^(to|an?|the) /i.test(form)).map(withoutLead)
  return [...forms, ...short].map(gridLettersOf)
}

export function createTerms(list: WordList): Terms {
  const { clash } = findDistractors(list)
  const answers = list.entries.map(({ term }) => answersTo(term))
  const tiled = answers.map((forms) => forms.map(tileLetters))
  const texts = list.entries.map(({ term }) => gridFormsOf(term)[0] ?? '')

  return {
    of: (item) => ({
      text: texts[item] ?? '',
      letters: answers[item]?.[0] ?? '',
      tiles: tiled[item]?.[0] ?? '',
    }),
    relate(item, word) {
      const tiles = tileLetters(word)
      const spelled = [...tiled.keys()].filter((each) => tiled[each]?.includes(tiles))
      if (spelled.includes(item)) return 'answer'
      if (spelled.some((other) => clash(item, other))) return 'synonym'
      if (spelled.length > 0) return 'other-term'
      const isNear = answers[item]?.some((form) => checkSpelling(word, [form]).verdict === 'near')
      return isNear ? 'misspelling' : 'unrelated'
    },
  }
}
