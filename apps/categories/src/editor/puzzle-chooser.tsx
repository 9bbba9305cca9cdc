import { EntryButton } from '@lexicade/ui-kit/entry-button'
import type { Puzzle } from '@lexicade/word-data/puzzle'
import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { draftName, hasWords } from './editing.ts'

const MAX_SHOWN = 50
const SEARCHABLE_PAST = 8
const MAX_NAME_LENGTH = 200

interface ChooserProps {
  puzzles: readonly Puzzle[]
  disabled: boolean
  choose(puzzle: Puzzle): void
}

function textOf({ groups }: Puzzle): string {
  return groups
    .flatMap(({ title, words }) => [title, ...words])
    .join(' ')
    .toLowerCase()
}

/** For a file that holds several puzzles. An archive may hold thousands, so it can be searched. */
export function PuzzleChooser({ puzzles, disabled, choose }: ChooserProps): VNode {
  const search = useSignal('')
  const wanted = search.value.trim().toLowerCase()
  const found = [...puzzles.entries()].filter(
    ([index, puzzle]) => !wanted || String(index + 1) === wanted || textOf(puzzle).includes(wanted),
  )
  return (
    <>
      {puzzles.length > SEARCHABLE_PAST && (
        <input
          type="search"
          class="lx-field"
          aria-label="Find a puzzle"
          placeholder="A word, title or number"
          onInput={(event) => (search.value = event.currentTarget.value)}
        />
      )}
      {found.slice(0, MAX_SHOWN).map(([index, puzzle]) => (
        <EntryButton
          key={index}
          class="choice"
          picture={<b>{index + 1}</b>}
          name={
            hasWords(puzzle)
              ? draftName(puzzle).slice(0, MAX_NAME_LENGTH)
              : 'No words: it may be a picture puzzle'
          }
          disabled={disabled || !hasWords(puzzle)}
          onClick={() => choose(puzzle)}
        />
      ))}
      <p class="lx-note" role="status">
        {found.length === 0 && 'No puzzle has that in it.'}
        {found.length > MAX_SHOWN && `These are the first ${MAX_SHOWN} of ${found.length}.`}
      </p>
    </>
  )
}
