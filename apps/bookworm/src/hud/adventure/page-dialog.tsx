import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { bookIcon, retryIcon } from '@lexicade/ui-kit/icons'
import { Stars } from '@lexicade/ui-kit/stars'
import { Topic } from '@lexicade/ui-kit/topic'
import type { VNode } from 'preact'
import type { Page } from '../../content/adventure/page.ts'
import { MAX_STARS } from '../../content/adventure/size.ts'
import { cluedWords, goalOf } from '../../rules/adventure/goals.ts'
import { marksOf } from '../../rules/adventure/page-start.ts'
import {
  BOSS_RULE,
  describeGoal,
  describeLimit,
  describePrize,
  FEATURES,
  type Feature,
} from '../../rules/adventure/page-wording.ts'
import { loadWordsDialog } from '../dialogs/load-words-dialog.tsx'
import type { PageProps } from './load-page.ts'
import { Picture } from './picture.tsx'
import './page-dialog.css'

/** Every special tile that the page has, or can come to have. */
function featuresOf(page: Page): Feature[] {
  const attacks = page.attacks?.cycle.map(([hazard]) => hazard) ?? []
  const all = new Set([...marksOf(page), page.prize?.tile, ...attacks])
  return (Object.keys(FEATURES) as Feature[]).filter((feature) => all.has(feature))
}

export function startAgain({ game, page }: PageProps): void {
  game.host.round.peek().store.update(page.start)
}

export function WordsButton({ game }: Pick<PageProps, 'game'>): VNode {
  const { dialogs } = useShell()
  const { played } = game.host.state.value
  const open = (): Promise<void> => dialogs.openLoaded(() => loadWordsDialog(played))
  return (
    <Button icon={bookIcon} disabled={played.length === 0} onClick={open}>
      Your words
    </Button>
  )
}

/** The page's goal, what its stars take, and the rule of each tile on it. */
export function PageDialog(props: PageProps): VNode {
  const { dialogs } = useShell()
  const { game, page } = props
  function restart(): void {
    dialogs.closeAll()
    startAgain(props)
  }
  const actions = (
    <>
      <WordsButton game={game} />
      <Button icon={retryIcon} disabled={game.host.state.value.moves === 0} onClick={restart}>
        Start again
      </Button>
    </>
  )
  return (
    <Dialog title={`${page.number}. ${page.title}`} actions={actions} columns class="page-dialog">
      <section class="page-limits plaque">
        <h3>{page.goals.map((goal) => describeGoal(page, goal, page.book.boss)).join('. ')}</h3>
        {page.limits.map((_, index) => (
          <p key={index}>
            <Stars count={index + 1} of={MAX_STARS} size={16} />
            <span>{describeLimit(page, index + 1)}</span>
          </p>
        ))}
      </section>
      {goalOf(page, 'boss') && (
        <Topic title={page.book.boss} face={<Picture of="boss" />} colour="none">
          {BOSS_RULE}
        </Topic>
      )}
      {cluedWords(page).length > 0 && (
        <Topic title="Clues" face={<Picture of="theme" />} colour="none">
          A yellow clue is on the board now. Each other word, and each new try, shows one more
          letter.
        </Topic>
      )}
      {featuresOf(page).map((feature) => (
        <Topic
          key={feature}
          title={FEATURES[feature].name}
          face={<Picture of={feature} />}
          colour="none"
        >
          {FEATURES[feature].rule} {page.prize?.tile === feature && describePrize(page.prize)}
        </Topic>
      ))}
      {page.prize?.tile === 'gold' && (
        <Topic title="Gold and gems" face={<Picture of="score" />} colour="none">
          They multiply a word’s points. {describePrize(page.prize)}
        </Topic>
      )}
    </Dialog>
  )
}
