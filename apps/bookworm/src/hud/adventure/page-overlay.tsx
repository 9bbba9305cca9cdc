import { Button } from '@lexicade/ui-kit/button'
import { useEnding } from '@lexicade/ui-kit/celebration'
import { useShell } from '@lexicade/ui-kit/context'
import { nextIcon, retryIcon } from '@lexicade/ui-kit/icons'
import { Stars } from '@lexicade/ui-kit/stars'
import type { VNode } from 'preact'
import { useRef } from 'preact/hooks'
import type { Cue } from '../../audio/sound-bank.ts'
import { BOOK_LOOKS } from '../../content/adventure/looks.ts'
import { MAX_STARS, PAGE_COUNT } from '../../content/adventure/size.ts'
import { goalOf } from '../../rules/adventure/goals.ts'
import { asPageRound } from '../../rules/adventure/page-state.ts'
import { describeEnding } from '../../rules/adventure/page-wording.ts'
import { lastOpenPage } from '../../rules/adventure/shelf.ts'
import { celebrate } from '../confetti.ts'
import type { PageProps } from './load-page.ts'
import { startAgain, WordsButton } from './page-dialog.tsx'
import { ShelfDialog } from './shelf-dialog.tsx'
import './page-overlay.css'

/** Just after the plaque has come up. */
const CELEBRATION_MS = 1400

function PageEnding(props: PageProps): VNode {
  const { dialogs } = useShell()
  const { game, page } = props
  const state = asPageRound(game.host.state.value)
  const { stars = 0 } = state
  const [headline, detail] = describeEnding(page, state)
  const hasEndedBook = stars > 0 && goalOf(page, 'boss') !== undefined
  const canGoOn = page.number < lastOpenPage(game.adventure.state.value.stars)
  const next = (): Promise<void> => game.host.open({ kind: 'level', number: page.number + 1 })
  const onward = stars > 0 ? 'Next page' : 'Skip'
  return (
    <section
      class="game-over page-ending plaque"
      data-ending={state.ending}
      style={{ '--cover': BOOK_LOOKS[page.book.id].cover }}
      aria-label="Page over"
    >
      <h2>{hasEndedBook ? `${page.book.boss} is beaten!` : headline}</h2>
      {stars > 0 && <Stars count={stars} of={MAX_STARS} size={56} />}
      <p>{detail}</p>
      <div class="lx-row">
        <Button
          variant={stars > 0 ? 'plain' : 'primary'}
          icon={retryIcon}
          onClick={() => startAgain(props)}
        >
          {stars > 0 ? 'Replay' : 'Try again'}
        </Button>
        {canGoOn && (
          <Button variant={stars > 0 ? 'primary' : 'plain'} icon={nextIcon} onClick={next}>
            {hasEndedBook ? 'Next book' : onward}
          </Button>
        )}
        {hasEndedBook && page.number === PAGE_COUNT && (
          <Button variant="primary" onClick={() => dialogs.open(<ShelfDialog game={game} />)}>
            The End
          </Button>
        )}
      </div>
      {state.played.length > 0 && <WordsButton game={game} />}
    </section>
  )
}

/** Names a page as it opens, and lies over its board once it is won or lost. */
export function PageOverlay(props: PageProps): VNode {
  const { audio } = useShell<Cue>()
  const { game, page } = props
  const { ending, moves, attempt, id } = asPageRound(game.host.state.value)
  const root = useRef<HTMLDivElement>(null)
  useEnding(game.host, CELEBRATION_MS, ({ state }) => {
    root.current?.querySelector<HTMLElement>('.lx-button-primary')?.focus()
    if (!asPageRound(state.peek()).stars) return
    celebrate()
    audio.play('levelUp')
  })

  return (
    <div ref={root}>
      {ending && <PageEnding {...props} />}
      {moves === 0 && attempt === 1 && (
        <p
          class="page-title plaque"
          key={id}
          aria-hidden="true"
          style={{ '--cover': BOOK_LOOKS[page.book.id].cover }}
        >
          <small>{page.book.title}</small>
          {page.title}
        </p>
      )}
    </div>
  )
}
