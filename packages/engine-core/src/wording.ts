import type { IsoDate } from './calendar.ts'

/** Some text, and the BCP 47 tag of its language, which is English by default. */
export interface Phrase {
  text: string
  lang?: string
}

/** Such as `word` or `words`, for nouns that take a plain s. */
export function plural(count: number, noun: string): string {
  return Math.abs(count) === 1 ? noun : `${noun}s`
}

/** Such as `1 word` or `3 words`. */
export function countOf(count: number, noun: string): string {
  return `${count} ${plural(count, noun)}`
}

/** For a voice or a screen reader, which would skip a row of underscores or spell it out. */
export const sayBlanks = (text: string): string => text.replace(/_{2,}/g, 'blank')

/** In British English, and the same in every time zone. */
export function formatDate(date: IsoDate, parts: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' })
}

/** Such as `25 December 2026`. */
export const longDate = (date: IsoDate): string => formatDate(date, { dateStyle: 'long' })
