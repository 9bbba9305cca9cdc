import { disposeAll } from '@lexicade/engine-core/listen'
import { useShell } from '@lexicade/ui-kit/context'
import { useSignal, type ReadonlySignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Cue } from '../../audio/sound-bank.ts'
import type { Rank } from '../../content/library/ranks.ts'
import type { Game } from '../../game.ts'
import { findsBetween, isComplete, type Find } from '../../rules/library/books.ts'
import type { Standing } from '../../rules/library/standing.ts'
import { celebrate } from '../confetti.ts'
import { Cover } from './cover.tsx'
import { Portrait } from './portrait.tsx'

/** As long as the animation in `shelf-controls.css`. */
const SHOWN_MS = 3200

interface News {
  picture: VNode
  headline: string
  note: string
  isGreat: boolean
}

function newsOfFind({ word, book }: Find): News {
  const isGreat = isComplete(book)
  const count = `${book.found.length} of ${book.words.length}`
  return {
    picture: <Cover book={book} />,
    headline: isGreat ? 'Book complete!' : `Found: ${word}`,
    note: isGreat ? book.title : `${book.title}, ${count}`,
    isGreat,
  }
}

const newsOfRank = ({ id, name, gift }: Rank): News => ({
  picture: <Portrait outfit={id} />,
  headline: `New rank: ${name}`,
  note: `You earned ${gift}`,
  isGreat: true,
})

interface CheerProps {
  game: Game
  standing: ReadonlySignal<Standing>
}

/** Tells of each find and new rank in turn, on a slip that takes no touch and never covers the board. */
export function Cheer({ game, standing }: CheerProps): VNode | null {
  const { audio, messages } = useShell<Cue>()
  const { host, progress, library } = game
  const queue = useSignal<readonly News[]>([])
  const [news] = queue.value

  useEffect(() => {
    let last = standing.peek()
    // What an import or another tab brings is no news.
    const catchUp = (): void => void (last = standing.peek())
    function tell(): void {
      const [before, after] = [last, standing.peek()]
      last = after
      const fresh = findsBetween(before.books, after.books).map(newsOfFind)
      if (after.rank.points > before.rank.points) {
        fresh.push(newsOfRank(after.rank))
        // The new outfit goes on, whichever was chosen before.
        library.save.update((data) => ({ ...data, outfit: undefined }))
      }
      if (fresh.length > 0) queue.value = [...queue.peek(), ...fresh]
    }
    return disposeAll(
      host.onEvent(tell),
      progress.onReplace(catchUp),
      library.save.onReplace(catchUp),
    )
  }, [])

  useEffect(() => {
    if (!news) return
    messages.announce(`${news.headline}. ${news.note}.`)
    audio.play(news.isGreat ? 'levelUp' : 'bonus')
    if (news.isGreat) celebrate()
    const timer = setTimeout(() => (queue.value = queue.peek().slice(1)), SHOWN_MS)
    return () => clearTimeout(timer)
  }, [news])

  if (!news) return null
  return (
    <p class="cheer" key={news.headline + news.note} aria-hidden="true">
      {news.picture}
      <span>
        <b>{news.headline}</b> <small>{news.note}</small>
      </span>
    </p>
  )
}
