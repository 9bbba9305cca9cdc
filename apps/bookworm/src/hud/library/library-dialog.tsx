import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { starIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Game } from '../../game.ts'
import { countFound, isComplete } from '../../rules/library/books.ts'
import { BookDialog } from './book-dialog.tsx'
import { Cover } from './cover.tsx'
import { useStanding } from './hooks.ts'
import { MyWordsDialog } from './my-words-dialog.tsx'
import { RankCard } from './rank-card.tsx'
import './shelves.css'

export function LibraryDialog({ game }: { game: Game }): VNode {
  const { dialogs } = useShell()
  const { books } = useStanding(game).value
  const found = countFound(books)
  const total = books.flatMap(({ words }) => words).length
  const myWords = (
    <Button icon={starIcon} onClick={() => dialogs.open(<MyWordsDialog host={game.host} />)}>
      My words
    </Button>
  )
  return (
    <Dialog title="Your library" size="wide" class="library">
      <div class="library-head">
        <RankCard saves={game} />
        <p>
          <b>
            {found} of {total} words, {books.filter(isComplete).length} of {books.length} books.
          </b>{' '}
          Words from any game count. Open a book for clues.
        </p>
        {myWords}
      </div>
      <ul class="shelves library-shelves">
        {books.map((book, place) => (
          <li key={book.title} style={{ '--place': place }}>
            <button
              type="button"
              aria-label={`${book.title}, ${book.found.length} of ${book.words.length}`}
              onClick={() => dialogs.open(<BookDialog saves={game} place={place} />)}
            >
              <Cover book={book} isTitled />
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  )
}
