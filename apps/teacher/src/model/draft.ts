import { countOf } from '@lexicade/engine-core/wording'
import { LESSON_LIMITS } from '@lexicade/word-data/lesson'
import { isWordList, type Material } from '@lexicade/word-data/material'
import { LIST_LIMITS } from '@lexicade/word-data/word-list'
import { tidyTitle } from '@lexicade/word-data/write-lesson'
import * as v from 'valibot'
import { finishQuestions } from './lesson-draft.ts'
import { finishEntries } from './list-draft.ts'

/** Material as it stands in an editor, where any text may still be blank. */
export type Draft = Material

const optionalText = v.optional(v.string())

export const lessonDraftSchema = v.object({
  title: v.string(),
  intro: optionalText,
  questions: v.pipe(
    v.array(
      v.object({
        prompt: v.string(),
        choices: v.pipe(v.array(v.string()), v.maxLength(LESSON_LIMITS.maxChoices)),
        correct: v.array(v.pipe(v.number(), v.integer(), v.minValue(0))),
        title: optionalText,
        explanation: optionalText,
        picture: optionalText,
      }),
    ),
    v.minLength(1),
    v.maxLength(LESSON_LIMITS.questions),
  ),
})

const listDraftSchema = v.object({
  title: v.string(),
  lang: v.string(),
  meaningLang: optionalText,
  intro: optionalText,
  entries: v.pipe(
    v.array(
      v.object({
        term: v.string(),
        meaning: optionalText,
        example: optionalText,
        group: optionalText,
        picture: optionalText,
      }),
    ),
    v.maxLength(LIST_LIMITS.entries),
  ),
})

export const draftSchema: v.GenericSchema<unknown, Draft> = v.union([
  listDraftSchema,
  lessonDraftSchema,
])

/** Equal for drafts that say the same, whatever the order of their keys. */
export const contentOf = (draft: Draft): string => JSON.stringify(v.parse(draftSchema, draft))

export const nounOf = (draft: Draft): string => (isWordList(draft) ? 'list' : 'lesson')

export const titleOf = (draft: Draft): string =>
  tidyTitle(draft.title) || `Untitled ${nounOf(draft)}`

/** Such as `16 words`. */
export function sizeOf(material: Material): string {
  return isWordList(material)
    ? countOf(material.entries.length, 'word')
    : countOf(material.questions.length, 'question')
}

/** Adds a note such as `(copy)` to the title, within the title's limit. */
export function withTitleNote(draft: Draft, note: string): Draft {
  const suffix = ` (${note})`
  return { ...draft, title: titleOf(draft).slice(0, LESSON_LIMITS.title - suffix.length) + suffix }
}

/** What pupils would get; `undefined` while the draft is unfinished. */
export function finishDraft(draft: Draft): Material | undefined {
  const title = titleOf(draft)
  const intro = tidyTitle(draft.intro ?? '')
  const card = intro ? { intro } : {}
  if (!isWordList(draft)) {
    const questions = finishQuestions(draft)
    return questions && { title, ...card, questions }
  }
  const { lang, meaningLang = lang } = draft
  const entries = finishEntries(draft)
  return entries && { title, lang, ...(meaningLang !== lang && { meaningLang }), ...card, entries }
}
