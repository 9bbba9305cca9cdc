import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { Figures } from '@lexicade/ui-kit/figures'
import { bookIcon, calendarIcon, retryIcon, shareIcon } from '@lexicade/ui-kit/icons'
import { NextDaily } from '@lexicade/ui-kit/next-daily'
import { shareText } from '@lexicade/ui-kit/share'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Game } from '../../game.ts'
import { medalFor } from '../../rules/daily/medals.ts'
import { twistOf } from '../../rules/daily/twists.ts'
import { levelOf, rankOf } from '../../rules/levels.ts'
import { isOwnGame } from '../../rules/round-state.ts'
import { shareDaily } from '../../rules/share-text.ts'
import { formatScore, headlineOf, titleOf } from '../../rules/wording.ts'
import { celebrate } from '../confetti.ts'
import { MedalRow } from '../daily/medal-row.tsx'
import { PastDailiesDialog } from '../daily/past-dailies-dialog.tsx'
import { NextButton } from '../next-button.tsx'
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
  const twist = twistOf(state.start)
  const targets = twist && game.targets.state.value[state.date ?? '']
  const medal = targets && medalFor(state.score, targets)
  const hasMedals = twist && state.date
  const isSuccess = hasMedals ? medal !== undefined : state.ending === 'finished' && state.score > 0
  const isWin = state.rival ? state.score > state.rival : isSuccess
  const streak = host.dailies.streak.value
  const first = state.date && isReplay ? dailies[state.date] : undefined
  const score = formatScore(state.score)
  const level = levelOf(state.eaten)

  useEffect(() => {
    if (isWin || isRecord) celebrate()
  }, [isWin || isRecord])

  const share = async (): Promise<void> =>
    shareText(shell, shareDaily(state, streak, shell.urlOf(await host.linkTo(route)), targets))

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
        <p>{[titleOf(state), twist?.name].filter(Boolean).join(' · ')}</p>
        <strong style={{ '--digits': score.length }}>{score}</strong>
        {hasMedals ? (
          <>
            {targets && (
              <p class="final-medal" data-medal={medal}>
                {medal
                  ? `${medal} medal!`
                  : `${formatScore(targets[0] - state.score)} short of bronze`}
              </p>
            )}
            <MedalRow targets={targets} score={state.score} />
          </>
        ) : (
          <p>
            Level {level} · {rankOf(level)}
          </p>
        )}
        {isRecord && <mark>Your best!</mark>}
        {first !== undefined && <mark>First result: {formatScore(first)}</mark>}
      </div>
      <Figures
        of={{
          Moves: state.moves,
          ...(state.rival
            ? { 'To beat': formatScore(state.rival) }
            : { Record: formatScore(record) }),
          ...(state.date && { Streak: streak }),
          ...(isOwnGame(state) && { 'Top level': records.level }),
        }}
      />
      <div class="lx-stack results-words">
        <WordButton label="Best word" of={state.best} />
        <WordButton label="Best missed" of={state.missed[0]} />
        <div class="results-more">
          {state.played.length > 1 && (
            <Button
              icon={bookIcon}
              onClick={() => shell.dialogs.open(<WordsDialog words={state.played} />)}
            >
              Your words
            </Button>
          )}
          {state.date && (
            <Button
              icon={calendarIcon}
              onClick={() => shell.dialogs.open(<PastDailiesDialog {...game} />)}
            >
              Past dailies
            </Button>
          )}
        </div>
        {state.date && <NextDaily />}
      </div>
    </Dialog>
  )
}
