import { encodeLink } from '@lexicade/engine-core/link'
import { countOf } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { Figures } from '@lexicade/ui-kit/figures'
import { shareIcon } from '@lexicade/ui-kit/icons'
import { shareText } from '@lexicade/ui-kit/share'
import { Stars } from '@lexicade/ui-kit/stars'
import type { VNode } from 'preact'
import { groupColour } from '../../palette.ts'
import { puzzleLink } from '../../puzzle-link.ts'
import type { Round } from '../../round.ts'
import { groupOf, type Game } from '../../rules/game.ts'
import { keyOf } from '../../rules/place.ts'
import { scoreOf } from '../../rules/progress.ts'
import { shareGrid, shownGuesses } from '../../rules/share-grid.ts'
import { MOST_STARS, starsFor, statisticsOf } from '../../rules/statistics.ts'
import type { Table } from '../../table.ts'
import { nameOf } from '../../wording.ts'
import { NextButton } from '../next-button.tsx'
import { Answers } from './answers.tsx'
import './results.css'

/** By the number of stars. */
const HEADLINES = ['Next time!', 'Solved!', 'Well sorted!', 'Perfect!']

async function resultText({ place, puzzle, state }: Round, siteUrl: string): Promise<string> {
  const game = state.peek()
  const [, mistakes, hints] = scoreOf(game)
  const fragment =
    place.mode === 'shared' ? await encodeLink(puzzleLink, puzzle) : `#${keyOf(place)}`
  const tally = `${countOf(mistakes, 'mistake')}, ${countOf(hints, 'hint')}`
  return [`Categories · ${nameOf(place)}`, shareGrid(game), tally, siteUrl + fragment].join('\n')
}

function GuessGrid({ game }: { game: Game }): VNode {
  return (
    <div class="guess-grid" aria-hidden="true">
      {shownGuesses(game).map((guess) => (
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

export function ResultsDialog({ table }: { table: Table }): VNode {
  const shell = useShell()
  // The dialog describes the game as it ended, whatever another tab does next.
  const round = table.round.peek()
  const game = round.state.peek()
  const score = scoreOf(game)
  const [, mistakes, hints] = score
  const { streak } = statisticsOf(table.progress.state.peek(), shell.today.value)
  const extra: Record<string, number> =
    round.place.mode === 'daily' ? { 'Day streak': streak } : { Guesses: game.guesses.length }
  const share = async (): Promise<void> =>
    shareText(shell, await resultText(round, shell.urlOf('./')))
  const actions = (
    <>
      <Button icon={shareIcon} onClick={share}>
        Share
      </Button>
      <NextButton table={table} />
    </>
  )
  return (
    <Dialog title={HEADLINES[starsFor(score)] ?? ''} actions={actions} columns class="results">
      <div class="results-summary lx-stack">
        <div class="results-head">
          <div>
            <Stars count={starsFor(score)} of={MOST_STARS} size={52} />
            <p class="lx-note">{nameOf(round.place)}</p>
          </div>
          <GuessGrid game={game} />
        </div>
        <Figures
          of={{
            [mistakes === 1 ? 'Mistake' : 'Mistakes']: mistakes,
            [hints === 1 ? 'Hint' : 'Hints']: hints,
            ...extra,
          }}
        />
      </div>
      <Answers puzzle={round.puzzle} />
    </Dialog>
  )
}
