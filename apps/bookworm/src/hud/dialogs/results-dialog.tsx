import { currentStreak } from '@lexicade/engine-core/calendar'
import { Button } from '@lexicade/ui-kit/button'
import { throwConfetti } from '@lexicade/ui-kit/confetti'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { Figures } from '@lexicade/ui-kit/figures'
import { bookIcon, shareIcon } from '@lexicade/ui-kit/icons'
import { shareText } from '@lexicade/ui-kit/share'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { DAILY_FRAGMENT } from '../../links.ts'
import type { Game } from '../../rules/game.ts'
import { levelOf, rankOf } from '../../rules/levels.ts'
import { shareDaily } from '../../share-text.ts'
import type { Shelf } from '../../shelf.ts'
import { formatScore, headlineOf, titleOf } from '../../wording.ts'
import { CONFETTI } from '../cheers.tsx'
import { PlayOnButton } from '../play-on-button.tsx'
import { ChallengeButton } from './challenge-button.tsx'
import { WordButton } from './word-button.tsx'
import { WordsDialog } from './words-dialog.tsx'
import './results-dialog.css'

export function ResultsDialog({ game, shelf }: { game: Game; shelf: Shelf }): VNode {
  const shell = useShell()
  const { records, dailies } = shelf.progress.value
  const record = records.scores[game.start.mode]
  const isRecord = game.rival === undefined && game.score > 0 && game.score >= record
  const isWin = game.rival ? game.score > game.rival : game.ending === 'finished' && game.score > 0
  const streak = currentStreak(Object.keys(dailies), shell.today.value)
  const level = levelOf(game.eaten)

  useEffect(() => {
    if (isWin || isRecord) throwConfetti(CONFETTI)
  }, [])

  const share = (): Promise<void> =>
    shareText(shell, shareDaily(game, streak, shell.urlOf(DAILY_FRAGMENT)))

  const actions = (
    <>
      {game.date && (
        <Button icon={shareIcon} onClick={share}>
          Share
        </Button>
      )}
      <ChallengeButton game={game} />
      <PlayOnButton game={game} shelf={shelf} />
    </>
  )
  return (
    <Dialog title={headlineOf(game)} actions={actions} columns class="results">
      <div class="final-score plaque">
        <p>{titleOf(game)}</p>
        <strong>{formatScore(game.score)}</strong>
        <p>
          Level {level} · {rankOf(level)}
        </p>
        {isRecord && <mark>Your best!</mark>}
      </div>
      <div class="lx-stack results-words">
        <WordButton label="Best word" of={game.best} />
        <WordButton label="Best missed" of={game.missed[0]} />
        {game.played.length > 1 && (
          <Button
            icon={bookIcon}
            onClick={() => shell.dialogs.open(<WordsDialog words={game.played} />)}
          >
            Your words
          </Button>
        )}
      </div>
      <Figures
        of={{
          Moves: game.moves,
          ...(game.rival
            ? { 'To beat': formatScore(game.rival) }
            : { Record: formatScore(record) }),
          ...(game.date ? { Streak: streak } : { 'Top level': records.level }),
        }}
      />
    </Dialog>
  )
}
