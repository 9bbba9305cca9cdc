import { Button } from '@lexicade/ui-kit/button'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { playIcon } from '@lexicade/ui-kit/icons'
import { Star, Stars } from '@lexicade/ui-kit/stars'
import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { BOOKS, pageAt, PAGES, type NumberedPage } from '../../content/adventure/books.ts'
import { BOOK_LOOKS } from '../../content/adventure/looks.ts'
import type { Book } from '../../content/adventure/page.ts'
import { MAX_STARS, PAGE_COUNT, PAGES_PER_BOOK } from '../../content/adventure/size.ts'
import type { Game } from '../../game.ts'
import { countStars, lastOpenPage, nextPage } from '../../rules/adventure/shelf.ts'
import { Picture } from './picture.tsx'
import './shelf-dialog.css'

export const shelfIcon = 'M4 4h4v16H4zM8 7h4.5v13H8zM13.5 7.5l3.8-1.2 3.7 12.5-3.8 1.2z'

const BOOK_STARS = PAGES_PER_BOOK * MAX_STARS

const pagesOf = (book: Book): NumberedPage[] => PAGES.filter((page) => page.book === book)

/** The six books on their shelf, and the pages of the one that is taken down. */
export function ShelfDialog({ game: { host, adventure } }: { game: Game }): VNode {
  const { stars } = adventure.state.value
  const current = host.round.value.content.page?.number
  const [next, lastOpen] = [nextPage(stars), lastOpenPage(stars)]
  const chosen = useSignal(pageAt(current ?? next).book)
  const book = chosen.value
  const isOpen = ({ number }: NumberedPage): boolean => number <= lastOpen || number === current
  const play = (number: number): Promise<void> => host.open({ kind: 'level', number })

  function spine(each: Book): VNode {
    const pages = pagesOf(each)
    const earned = pages.reduce((sum, { number }) => sum + (stars[number] ?? 0), 0)
    return (
      <button
        type="button"
        key={each.id}
        class="shelf-spine"
        style={{ '--cover': BOOK_LOOKS[each.id].cover }}
        aria-pressed={each === book}
        aria-label={`${each.title}, ${earned} of ${BOOK_STARS} stars`}
        data-shut={!pages.some(isOpen) || undefined}
        data-gilt={earned === BOOK_STARS || undefined}
        onClick={() => (chosen.value = each)}
      >
        <Picture of={each.emblem} />
        <b>{each.title.replace('The ', '')}</b>
        <small>
          <Star isEarned={earned > 0} size={12} />
          {earned}
        </small>
      </button>
    )
  }

  const leaf = (page: NumberedPage): VNode => (
    <button
      type="button"
      key={page.number}
      class="shelf-leaf"
      disabled={!isOpen(page)}
      aria-current={page.number === (current ?? next)}
      aria-label={`Page ${page.number}: ${page.title}, ${stars[page.number] ?? 0} of ${MAX_STARS} stars`}
      title={page.title}
      onClick={() => play(page.number)}
    >
      <b>{page.number}</b>
      <Picture of={page.goals[0]?.kind ?? 'score'} />
      <Stars count={stars[page.number] ?? 0} of={MAX_STARS} />
    </button>
  )

  const before = BOOKS[BOOKS.indexOf(book) - 1]
  const actions = (
    <>
      <p class="shelf-total">
        <Star isEarned size={22} /> {countStars(stars)} <small>of {PAGE_COUNT * MAX_STARS}</small>
      </p>
      <Button variant="primary" icon={playIcon} onClick={() => play(next)}>
        Page {next}
      </Button>
    </>
  )
  return (
    <Dialog title="Adventure" actions={actions} columns class="shelf-dialog">
      <div class="shelf-books" role="group" aria-label="Books">
        {BOOKS.map(spine)}
      </div>
      <section class="shelf-open" key={book.id} style={{ '--cover': BOOK_LOOKS[book.id].cover }}>
        <h3>{book.title}</h3>
        <p>{pagesOf(book).some(isOpen) ? book.blurb : `Beat ${before?.boss} to open this book.`}</p>
        <div>{pagesOf(book).map(leaf)}</div>
      </section>
    </Dialog>
  )
}
