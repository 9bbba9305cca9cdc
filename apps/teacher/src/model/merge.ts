import { InputError } from '@lexicade/engine-core/input-error'
import { LESSON_LIMITS, type Lesson } from '@lexicade/word-data/lesson'
import { isWordList } from '@lexicade/word-data/material'
import type { Entry, WordList } from '@lexicade/word-data/word-list'
import { titleOf, type Draft } from './draft.ts'
import { addTo } from './groups.ts'
import { FIELDS, isBlankEntry, tidyEntry } from './list-draft.ts'
import { hasBothSides, swapSides, withEntries } from './list-edits.ts'

const isSameLanguage = (first: string, second = ''): boolean =>
  first.split('-')[0] === second.split('-')[0]

/** The list with its terms in `lang`, its sides swapped if that is what it takes. */
function withTermsIn(lang: string, list: WordList): WordList {
  if (isSameLanguage(lang, list.lang)) return list
  if (isSameLanguage(lang, list.meaningLang) && list.entries.some(hasBothSides)) {
    return swapSides(list)
  }
  throw new InputError(
    `The terms of “${titleOf(list)}” are in another language. A list has one language for each side.`,
  )
}

const agree = (first: Entry, second: Entry): boolean =>
  FIELDS.every((field) => !first[field] || !second[field] || first[field] === second[field])

/** A repeated term is kept once, unless its entries differ in something that both have. */
function joinEntries(entries: Entry[]): Entry[] {
  const joined: Entry[] = []
  const byTerm = new Map<string, Entry[]>()
  for (const entry of entries.map(tidyEntry).filter((each) => !isBlankEntry(each))) {
    const namesakes = byTerm.get(entry.term) ?? []
    const twin = entry.term && namesakes.find((other) => agree(other, entry))
    if (twin) Object.assign(twin, entry)
    else {
      addTo(byTerm, entry.term, entry)
      joined.push(entry)
    }
  }
  return joined
}

function mergeLists(first: WordList, all: WordList[]): WordList {
  const lists = all.map((list) => withTermsIn(first.lang, list))
  const meaningLang = lists.find((list) => list.meaningLang)?.meaningLang
  const entries = joinEntries(lists.flatMap((list) => list.entries))
  return withEntries({ ...first, ...(meaningLang && { meaningLang }) }, entries)
}

function mergeLessons(first: Lesson, all: Lesson[]): Lesson {
  const unique = new Map(
    all.flatMap(({ questions }) => questions).map((each) => [JSON.stringify(each), each]),
  )
  if (unique.size > LESSON_LIMITS.questions) {
    throw new InputError(
      `A lesson holds at most ${LESSON_LIMITS.questions} questions, and this would make ${unique.size}.`,
    )
  }
  return { ...first, questions: [...unique.values()] }
}

/** One draft with the content of all, and the first teaching card. Else it throws an `InputError`. */
export function mergeDrafts(drafts: readonly Draft[]): Draft {
  const [first] = drafts
  const lists = drafts.filter(isWordList)
  const lessons = drafts.filter((draft): draft is Lesson => !isWordList(draft))
  if (!first || (lists.length > 0 && lessons.length > 0)) {
    throw new InputError('Word lists merge with word lists, and lessons with lessons.')
  }
  const intro = drafts.find((draft) => draft.intro)?.intro
  return {
    ...(isWordList(first) ? mergeLists(first, lists) : mergeLessons(first, lessons)),
    ...(intro && { intro }),
    title: drafts.map(titleOf).join(' + ').slice(0, LESSON_LIMITS.title),
  }
}
