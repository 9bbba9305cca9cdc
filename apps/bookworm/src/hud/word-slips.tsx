import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Icon } from '@lexicade/ui-kit/icon'
import { bookIcon, starIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { bonusFor } from '../rules/scoring.ts'
import { openDialog } from './open-dialog.ts'
import type { Play } from './play.ts'
import './word-slips.css'

/** The bonus word to look for, and the last word played, which opens the list of them all. */
export function WordSlips({ session }: Pick<Play, 'session'>): VNode {
  const shell = useShell()
  const { bonusWord, played } = session.state.value
  const lastWord = played.at(-1)?.[0]
  return (
    <div class="word-slips">
      {bonusWord && (
        <p class="bonus-slip" key={bonusWord}>
          <Icon path={starIcon} filled />
          <span>
            <small>Bonus +{bonusFor(bonusWord)}</small> <b>{bonusWord}</b>
          </span>
        </p>
      )}
      {lastWord && (
        <Button
          icon={bookIcon}
          aria-label={`${lastWord}: meanings of your words`}
          onClick={() => openDialog(shell, ({ WordsDialog }) => <WordsDialog words={played} />)}
        >
          <span>{lastWord}</span>
        </Button>
      )}
    </div>
  )
}
