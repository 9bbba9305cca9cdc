import { GROUP_SIZE, type Puzzle } from '@lexicade/word-data/puzzle'
import type { VNode } from 'preact'
import type { Round } from '../game.ts'
import { groupOf, largestMatch, wordOf, type RoundState, type Tile } from '../rules/round-state.ts'
import { groupColour } from '../view/palette.ts'
import './guess-list.css'

/** As many as fit beside the board in a low window. */
const MAX_RECENT = 5

function verdictOf(guess: readonly Tile[]): [verdict: string, colour: string] {
  const match = largestMatch(guess)
  const group = groupOf(guess[0] ?? 0)
  if (match === GROUP_SIZE) return [`Group ${group + 1}`, groupColour(group)]
  if (match === GROUP_SIZE - 1) return ['One away', 'var(--accent)']
  return ['Not a group', 'var(--paper-deep)']
}

interface GuessListProps {
  puzzle: Puzzle
  guesses: RoundState['guesses']
}

/** The latest first. Words stay in the order picked, which gives no group away. */
export function GuessList({ puzzle, guesses }: GuessListProps): VNode {
  return (
    <ul class="guess-list">
      {[...guesses].reverse().map((guess) => {
        const [verdict, colour] = verdictOf(guess)
        return (
          <li key={guess.join()} style={{ '--group': colour }}>
            <b>{verdict}</b>
            <span dir="auto">{guess.map((tile) => wordOf(puzzle, tile)).join(', ')}</span>
          </li>
        )
      })}
    </ul>
  )
}

/** A wide window has room for these beside the board. A screen reader has the dialog instead. */
export function RecentGuesses({ round }: { round: Round }): VNode {
  const guesses = round.state.value.guesses.slice(-MAX_RECENT)
  return (
    <div class="recent-guesses" aria-hidden="true" hidden={guesses.length === 0}>
      <b>Your guesses</b>
      <GuessList puzzle={round.content} guesses={guesses} />
    </div>
  )
}
