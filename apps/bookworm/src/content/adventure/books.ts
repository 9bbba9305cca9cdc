import { desert } from './desert.ts'
import { manor } from './manor.ts'
import type { Book, Page } from './page.ts'
import { sea } from './sea.ts'
import { PAGES_PER_BOOK } from './size.ts'
import { snow } from './snow.ts'
import { stars } from './stars.ts'
import { wood } from './wood.ts'

export const BOOKS: readonly Book[] = [wood, sea, desert, snow, manor, stars]

export interface NumberedPage extends Page {
  /** From 1, through all the books. */
  number: number
  book: Book
}

export const PAGES: readonly NumberedPage[] = BOOKS.flatMap((book, shelved) =>
  book.pages.map((page, index) => ({
    ...page,
    book,
    number: shelved * PAGES_PER_BOOK + index + 1,
  })),
)

export function pageAt(number: number): NumberedPage {
  const page = PAGES[number - 1]
  if (!page) throw new RangeError(`The adventure has no page ${number}.`)
  return page
}
