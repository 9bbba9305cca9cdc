import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Icon } from '@lexicade/ui-kit/icon'
import { bookIcon, starIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'
import { twistOf } from '../rules/daily/twists.ts'
import { bonusFor } from '../rules/scoring.ts'
import { formatScore } from '../rules/wording.ts'
import { loadWordsDialog } from './dialogs/load-words-dialog.tsx'
import './word-chips.css'

/** The bonus word to look for, and the last word played, which opens the list of them all. */
export function WordChips({ host }: Pick<Game, 'host'>): VNode {
  const { dialogs } = useShell()
  const { bonusWord, played, start } = host.state.value
  const lastWord = played.at(-1)?.[0]
  return (
    <div class="word-chips">
      {bonusWord && (
        <p class="bonus-chip" key={bonusWord}>
          <Icon path={starIcon} filled />
          <span>
            <small>Bonus +{formatScore(bonusFor(bonusWord, twistOf(start)))}</small>{' '}
            <b style={{ '--letters': bonusWord.length }}>{bonusWord}</b>
          </span>
        </p>
      )}
      {lastWord && (
        <Button
          icon={bookIcon}
          aria-label={`${lastWord}: meanings of your words`}
          onClick={() => dialogs.openLoaded(() => loadWordsDialog(played))}
        >
          <span>{lastWord}</span>
        </Button>
      )}
    </div>
  )
}
