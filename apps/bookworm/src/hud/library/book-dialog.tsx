import { Dialog } from '@lexicade/ui-kit/dialog'
import { clueMeaningOf } from '@lexicade/word-data/gap'
import type { VNode } from 'preact'
import type { Saves } from '../../play/library/standing.ts'
import { isComplete } from '../../rules/library/books.ts'
import { Cover } from './cover.tsx'
import { useStanding } from './hooks.ts'
import { LookupFailure } from './lookup-failure.tsx'
import { StarButton } from './star-button.tsx'
import { useSenses } from './use-senses.ts'
import './entries.css'

/** A found word on tiles, or a missing one's first letter and blanks. */
function Tiles({ word, isFound }: { word: string; isFound: boolean }): VNode {
  const label = isFound ? word : `${word.length} letters, beginning with ${word[0]?.toUpperCase()}`
  return (
    <span class="entry-tiles" role="img" aria-label={label}>
      {[...word].map((letter, index) => (
        <i key={index}>{(isFound || index === 0) && letter}</i>
      ))}
    </span>
  )
}

/** One collection: what its found words mean, and clues to the rest. */
export function BookDialog({ saves, place }: { saves: Saves; place: number }): VNode | null {
  const book = useStanding(saves).value.books[place]
  const { senses, retry } = useSenses(book?.words ?? [])
  if (!book) return null
  return (
    <Dialog title={book.title} size="wide">
      <div class="book-head">
        <Cover book={book} />
        <p>
          <b>
            {isComplete(book) ? 'Complete!' : `${book.found.length} of ${book.words.length} found.`}
          </b>{' '}
          {isComplete(book)
            ? 'It stands on your shelf, bound in gold.'
            : 'Spell the others on the board. Plurals and other endings count too.'}
        </p>
      </div>
      <LookupFailure retry={retry} />
      <ul class="entries">
        {book.words.map((term) => {
          const isFound = book.found.includes(term)
          const meaning = senses.get(term)?.[0]?.text
          return (
            <li key={term} data-missing={!isFound || undefined}>
              <p>
                <Tiles word={term} isFound={isFound} />
                {isFound ? meaning : clueMeaningOf({ term, meaning })}
              </p>
              {isFound && <StarButton word={term} />}
            </li>
          )
        })}
      </ul>
    </Dialog>
  )
}
