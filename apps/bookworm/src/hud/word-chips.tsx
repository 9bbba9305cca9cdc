import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Icon } from '@lexicade/ui-kit/icon'
import { bookIcon, starIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'
import { twistOf } from '../rules/daily/twists.ts'
import { bonusFor } from '../rules/scoring.ts'
import './word-chips.css'

/** The bonus word to look for, and the last word played, which opens the list of them all. */
export function WordChips({ host }: Pick<Game, 'host'>): VNode {
  const { dialogs } = useShell()
  const { bonusWord, played, start } = host.state.value
  const lastWord = played.at(-1)?.[0]
  const loadWords = (): Promise<VNode> =>
    import('./dialogs/words-dialog.tsx').then(({ WordsDialog }) => <WordsDialog words={played} />)
  return (
    <div class="word-chips">
      {bonusWord && (
        <p class="bonus-chip" key={bonusWord}>
          <Icon path={starIcon} filled />
          <span>
            <small>Bonus +{bonusFor(bonusWord, twistOf(start))}</small>{' '}
            <b style={{ '--letters': bonusWord.length }}>{bonusWord}</b>
          </span>
        </p>
      )}
      {lastWord && (
        <Button
          icon={bookIcon}
          aria-label={`${lastWord}: meanings of your words`}
          onClick={() => dialogs.openLoaded(loadWords)}
        >
          <span>{lastWord}</span>
        </Button>
      )}
    </div>
  )
}
