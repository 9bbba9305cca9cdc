import { countOf } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { useReading, type ImportSource } from '@lexicade/ui-kit/reading'
import { ReadingReview, ReadingStatus } from '@lexicade/ui-kit/reading-review'
import { GROUP_COUNT, type Puzzle } from '@lexicade/word-data/puzzle'
import { findPuzzleProblems } from '@lexicade/word-data/puzzle-problems'
import type { PuzzlesResult } from '@lexicade/word-data/read-puzzles'
import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { groupColour } from '../view/palette.ts'
import { DRAFT_LIMITS } from './editing.ts'
import { PuzzleChooser } from './puzzle-chooser.tsx'
import { readSource } from './read-source.ts'

/** A longer paste is not shown, as its text box would take seconds to lay out. */
const MAX_SHOWN_LENGTH = 200_000
const EXAMPLE = `Birds: wren, owl, swift, crane
Quick: fast, rapid, brisk, fleet
Tools: saw, drill, file, plane
___light: sun, moon, spot, flash`

interface ImportDialogProps {
  source: ImportSource
  onTake(puzzle: Puzzle): void
}

function describe(puzzles: Puzzle[]): string {
  const [only, another] = puzzles
  if (!only || another) return `Choose one of ${puzzles.length} puzzles`
  const problems = findPuzzleProblems(only).length
  return problems === 0 ? 'A whole puzzle' : `A draft, with ${countOf(problems, 'thing')} to mend`
}

/** It stays in view when the details scroll away. */
function summarise({ puzzles, warnings }: PuzzlesResult): string {
  const notes = warnings.length > 0 ? ` · ${countOf(warnings.length, 'warning')}` : ''
  return describe(puzzles) + notes
}

function SourceField(props: { source: ImportSource; onChange(text: string): void }): VNode {
  const { source, onChange } = props
  if (typeof source !== 'string' || source.length > MAX_SHOWN_LENGTH) {
    return <p class="source-name">{typeof source === 'string' ? 'A long paste' : source.name}</p>
  }
  return (
    <label class="lx-stack">
      Four lines, rows from a spreadsheet, JSON, or a puzzle’s link
      <textarea
        class="lx-field pasted"
        rows={4}
        wrap="off"
        spellcheck={false}
        placeholder={EXAMPLE}
        autofocus={source === ''}
        value={source}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  )
}

function FoundGroups({ groups }: Puzzle): VNode {
  return (
    <ul class="found-groups" aria-label="Groups found">
      {groups.slice(0, DRAFT_LIMITS.groups).map(({ title, words }, index) => (
        <li key={index} style={{ '--group': index < GROUP_COUNT ? groupColour(index) : undefined }}>
          <b dir="auto">{title.slice(0, DRAFT_LIMITS.characters) || 'No title'}</b>
          <span dir="auto">{words.join(', ').slice(0, DRAFT_LIMITS.characters)}</span>
        </li>
      ))}
    </ul>
  )
}

/** Shows how a file or paste was read, and lets that be changed, before it becomes a draft. */
export function ImportDialog({ source: given, onTake }: ImportDialogProps): VNode {
  const [source, setSource] = useState(given)
  const reading = useReading(source, readSource)
  const { result, isReading } = reading
  const puzzles = result?.puzzles ?? []
  const only = puzzles.length === 1 ? puzzles[0] : undefined

  // What was given needs no look if nothing in it was guessed or left out.
  useEffect(() => {
    if (!result || !only || source !== given || isReading) return
    if (!result.table && result.ambiguities.length + result.warnings.length === 0) onTake(only)
  }, [result])

  const actions = (
    <>
      <ReadingStatus reading={reading} summary={result && summarise(result)} />
      {puzzles.length < 2 && (
        <Button
          variant="primary"
          disabled={!only || isReading}
          onClick={() => only && onTake(only)}
        >
          Open
        </Button>
      )}
    </>
  )
  return (
    <Dialog
      title={typeof given === 'string' ? 'Paste a puzzle' : 'Open a file'}
      size="wide"
      actions={actions}
    >
      <SourceField source={source} onChange={setSource} />
      <ReadingReview reading={reading} />
      {only && <FoundGroups groups={only.groups} />}
      {puzzles.length > 1 && (
        <PuzzleChooser puzzles={puzzles} disabled={isReading} choose={onTake} />
      )}
    </Dialog>
  )
}
