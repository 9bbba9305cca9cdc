import { Button } from '@lexicade/ui-kit/button'
import { throwConfetti } from '@lexicade/ui-kit/confetti'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { Figures } from '@lexicade/ui-kit/figures'
import { bookIcon, retryIcon, shareIcon } from '@lexicade/ui-kit/icons'
import { shareText } from '@lexicade/ui-kit/share'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Game } from '../../game.ts'
import { levelOf, rankOf } from '../../rules/levels.ts'
import { shareDaily } from '../../rules/share-text.ts'
import { formatScore, headlineOf, titleOf } from '../../rules/wording.ts'
import { NextButton } from '../next-button.tsx'
import { CONFETTI } from '../score-effects.tsx'
import { ChallengeButton } from './challenge-button.tsx'
import { WordButton } from './word-button.tsx'
import { WordsDialog } from './words-dialog.tsx'
import './results-dialog.css'

export function ResultsDialog({ game }: { game: Game }): VNode {
  const shell = useShell()
  const { host } = game
  // The dialog describes the round as it ended, whatever another tab does next.
  const [{ route }, state] = [host.round.peek(), host.state.peek()]
  const { records, dailies } = game.progress.state.peek()
  const record = records.scores[state.start.mode]
  const isReplay = route.play === 'replay'
  const isRecord =
    !isReplay && route.kind !== 'challenge' && state.score > 0 && state.score >= record
  const isWin = state.rival
    ? state.score > state.rival
    : state.ending === 'finished' && state.score > 0
  const streak = host.dailies.streak.value
  const first = state.date && isReplay ? dailies[state.date] : undefined
  const isOwnGame = route.kind === 'classic' || route.kind === 'relaxed'
  const level = levelOf(state.eaten)

  useEffect(() => {
    if (isWin || isRecord) throwConfetti(CONFETTI)
  }, [])

  const share = async (): Promise<void> =>
    shareText(shell, shareDaily(state, streak, shell.urlOf(await host.linkTo(route))))

  const actions = (
    <>
      {state.date && (
        <Button icon={shareIcon} onClick={share}>
          Share
        </Button>
      )}
      {route.kind === 'challenge' && (
        <Button icon={retryIcon} onClick={host.replay}>
          Replay
        </Button>
      )}
      <ChallengeButton state={state} />
      <NextButton game={game} />
    </>
  )
  return (
    <Dialog title={headlineOf(state)} actions={actions} columns class="results">
      <div class="final-score plaque">
        <p>{titleOf(state)}</p>
        <strong>{formatScore(state.score)}</strong>
        <p>
          Level {level} · {rankOf(level)}
        </p>
        {isRecord && <mark>Your best!</mark>}
        {first !== undefined && <mark>First result: {formatScore(first)}</mark>}
      </div>
      <div class="lx-stack results-words">
        <WordButton label="Best word" of={state.best} />
        <WordButton label="Best missed" of={state.missed[0]} />
        {state.played.length > 1 && (
          <Button
            icon={bookIcon}
            onClick={() => shell.dialogs.open(<WordsDialog words={state.played} />)}
          >
            Your words
          </Button>
        )}
      </div>
      <Figures
        of={{
          Moves: state.moves,
          ...(state.rival
            ? { 'To beat': formatScore(state.rival) }
            : { Record: formatScore(record) }),
          ...(state.date && { Streak: streak }),
          ...(isOwnGame && { 'Top level': records.level }),
        }}
      />
    </Dialog>
  )
}
