import * as v from 'valibot'
import { LESSON_LIMITS, textSchema } from '../lessons/lesson.ts'
import { LANGUAGE_TAG } from './language-tag.ts'

/** Text lengths are in UTF-16 units, as `maxlength` counts them. */
export const LIST_LIMITS = {
  entries: 500,
  title: LESSON_LIMITS.title,
  intro: LESSON_LIMITS.intro,
  term: LESSON_LIMITS.choice,
  meaning: LESSON_LIMITS.prompt,
  example: 600,
  group: 80,
  /** A teacher's own picture, shrunk, as a `data:` URL. */
  ownPicture: 40_000,
} as const

export interface Entry {
  term: string
  meaning?: string
  example?: string
  group?: string
  /** The name of a shipped picture, or a teacher's own as a `data:` URL. Never an address. */
  picture?: string
}

export interface WordList {
  title: string
  /** The BCP 47 tag of the terms and examples. */
  lang: string
  /** That of the meanings, where it differs. */
  meaningLang?: string
  /** The teaching card, shown before the first word. */
  intro?: string
  entries: Entry[]
}

export const isOwnPicture = (picture: string): boolean => picture.startsWith('data:')

const language = v.pipe(
  v.string('The language must be text.'),
  v.regex(LANGUAGE_TAG, 'The language must be a tag such as en or pt-BR.'),
)

const picture = v.pipe(
  v.string('The picture must be text.'),
  v.maxLength(
    LIST_LIMITS.ownPicture,
    `The picture is larger than the limit of ${LIST_LIMITS.ownPicture} characters.`,
  ),
  v.regex(
    /^([a-z\d-]{1,80}|data:image\/(png|jpeg|webp);base64,[\w+/=]+)$/,
    'The picture must be the name of one of ours, or a PNG, JPEG or WebP data URL.',
  ),
)

export const EntrySchema: v.GenericSchema<Entry> = v.object({
  term: textSchema('term', LIST_LIMITS.term),
  meaning: v.optional(textSchema('meaning', LIST_LIMITS.meaning)),
  example: v.optional(textSchema('example', LIST_LIMITS.example)),
  group: v.optional(textSchema('group', LIST_LIMITS.group)),
  picture: v.optional(picture),
})

export const WordListSchema: v.GenericSchema<WordList> = v.object({
  title: textSchema('title', LIST_LIMITS.title),
  lang: language,
  meaningLang: v.optional(language),
  intro: v.optional(textSchema('teaching card', LIST_LIMITS.intro)),
  entries: v.pipe(
    v.array(EntrySchema),
    v.minLength(1, 'A word list needs at least one entry.'),
    v.maxLength(
      LIST_LIMITS.entries,
      `A word list may have at most ${LIST_LIMITS.entries} entries.`,
    ),
  ),
})
