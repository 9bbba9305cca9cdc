import type { IsoDate } from './calendar.ts'

/** Such as `1 word` or `3 words`, for nouns that take a plain s. */
export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

/** In British English, and the same in every time zone. */
export function formatDate(date: IsoDate, parts: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' })
}
