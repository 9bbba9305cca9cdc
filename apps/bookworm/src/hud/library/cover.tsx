import { useShell } from '@lexicade/ui-kit/context'
import { pictureUrl } from '@lexicade/word-data/pictures'
import type { VNode } from 'preact'
import { isComplete, type Book } from '../../rules/library/books.ts'
import './pictures.css'

function stageOf(book: Book): string {
  if (isComplete(book)) return 'complete'
  return book.found.length > 0 ? 'begun' : 'empty'
}

/** A book's front: its picture, and a dot for each of its words. */
export function Cover({ book, isTitled }: { book: Book; isTitled?: boolean }): VNode {
  const { urlOf } = useShell()
  return (
    <span class="cover" data-stage={stageOf(book)} style={{ '--binding': book.colour }}>
      <img src={urlOf(pictureUrl(book.picture) ?? '')} alt="" draggable={false} />
      {isTitled && <b>{book.title}</b>}
      <span class="cover-dots">
        {book.words.map((word, index) => (
          <i key={word} data-found={index < book.found.length || undefined} />
        ))}
      </span>
    </span>
  )
}
