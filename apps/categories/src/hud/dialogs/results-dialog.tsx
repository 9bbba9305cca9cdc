import { PLAY_NAMES } from '@lexicade/engine-core/route'
import { countOf, plural } from '@lexicade/engine-core/wording'
import { Awards } from '@lexicade/ui-kit/awards'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { Figures } from '@lexicade/ui-kit/figures'
import { shareIcon } from '@lexicade/ui-kit/icons'
import { NextDaily } from '@lexicade/ui-kit/next-daily'
import { shareText } from '@lexicade/ui-kit/share'
import { Stars } from '@lexicade/ui-kit/stars'
import type { VNode } from 'preact'
import type { Game, Round } from '../../game.ts'
import { titleOf } from '../../routes.ts'
import { isHardestFirst } from '../../rules/awards.ts'
import { scoreOf, type Score } from '../../rules/progress.ts'
import { groupOf, type RoundState } from '../../rules/round-state.ts'
import { shareGrid, shownGuesses } from '../../rules/share-grid.ts'
import { MAX_STARS, starsFor } from '../../rules/statistics.ts'
import { isInPerfectWeek } from '../../rules/weeks.ts'
import { creditOf } from '../../rules/wording.ts'
import { groupColour } from '../../view/palette.ts'
import { NextButton } from '../next-button.tsx'
import { Answers } from './answers.tsx'
import { HARDEST_FIRST, PERFECT_WEEK } from './awards.ts'
import './results.css'

/** By the number of stars. */
const HEADLINES = ['Next time!', 'Solved!', 'Well sorted!', 'Perfect!']

const tallyOf = ([, mistakes, hints]: Score): string =>
  `${countOf(mistakes, 'mistake')}, ${countOf(hints, 'hint')}`

function GuessGrid({ state }: { state: RoundState }): VNode {
  return (
    <div class="guess-grid" aria-hidden="true">
      {shownGuesses(state).map((guess) => (
        <div key={guess.join()}>
          {guess.map((tile) => (
            <i
              key={tile}
              data-number={groupOf(tile) + 1}
              style={{ '--group': groupColour(groupOf(tile)) }}
            />
          ))}
        </div>
      ))}
    </div>
  )
}

export function ResultsDialog({ game }: { game: Game }): VNode {
  const shell = useShell()
  const { host } = game
  // The dialog describes the round as it ended, whatever another tab does next.
  const round = game.round.peek() as Round
  const { route, content } = round
  const state = round.state.peek()
  const score = scoreOf(state)
  const [, mistakes, hints] = score
  const first = route.kind === 'daily' ? host.dailies.results.peek()[route.date] : undefined
  const title =
    route.play === 'first' ? HEADLINES[starsFor(score)] : `${PLAY_NAMES[route.play]} finished`
  const extra: Record<string, number> =
    first && route.play === 'first'
      ? { 'Day streak': host.dailies.streak.value }
      : { Guesses: state.guesses.length }
  const isPerfectWeek =
    route.kind === 'daily' && isInPerfectWeek(host.dailies.results.peek(), route.date)
  // A replay already knows the answers, so it earns nothing.
  const awards =
    route.play === 'first'
      ? [
          ...(isHardestFirst(state) ? [HARDEST_FIRST] : []),
          ...(isPerfectWeek ? [PERFECT_WEEK] : []),
        ]
      : []
  const name = [titleOf(route), creditOf(content).join(' ')].filter(Boolean).join(' · ')

  async function share(): Promise<void> {
    const link = await host.linkTo(route.kind === 'shared' ? { ...route, draft: undefined } : route)
    const lines = [
      `Categories · ${name}`,
      shareGrid(state),
      tallyOf(score),
      ...awards.map((award) => `🏅 ${award.name}`),
    ]
    await shareText(shell, [...lines, shell.urlOf(link)].join('\n'))
  }

  const actions = (
    <>
      {route.kind === 'daily' && <NextDaily />}
      <Button icon={shareIcon} onClick={share}>
        Share
      </Button>
      <NextButton game={game} />
    </>
  )
  return (
    <Dialog title={title ?? ''} actions={actions} columns class="results">
      <div class="results-summary lx-stack">
        <div class="results-head">
          <div>
            <Stars count={starsFor(score)} of={MAX_STARS} size={52} />
            <p class="lx-note">{name}</p>
          </div>
          <GuessGrid state={state} />
        </div>
        {awards.length > 0 && <Awards of={awards} />}
        <Figures
          of={{
            [plural(mistakes, 'Mistake')]: mistakes,
            [plural(hints, 'Hint')]: hints,
            ...extra,
          }}
        />
        {first && route.play === 'replay' && (
          <p class="lx-note">
            Your first result stands: {first[0] === 'won' ? 'solved' : 'not solved'}, with{' '}
            {tallyOf(first)}.
          </p>
        )}
      </div>
      <Answers puzzle={content} />
    </Dialog>
  )
}
