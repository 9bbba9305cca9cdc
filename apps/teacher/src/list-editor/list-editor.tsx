import { useShell } from '@lexicade/ui-kit/context'
import { LIST_LIMITS } from '@lexicade/word-data/word-list'
import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { AboutFields } from '../editor/about-fields.tsx'
import { EditorFooter, EditorToolbar, type EditorProps } from '../editor/editor-tools.tsx'
import { openDraft } from '../library/open-draft.ts'
import { blankList, lacksTerm } from '../model/list-draft.ts'
import { EntryGrid } from './entry-grid.tsx'
import { FillTools } from './fill-tools.tsx'
import { createGrid, type Grid } from './grid.ts'
import { Sides } from './sides.tsx'
import './list-editor.css'

const KEYS = [
  ['Tab', 'next cell'],
  ['Enter', 'next row'],
  ['Ctrl+Enter', 'insert a row'],
  ['Alt+↑ ↓', 'move it'],
  ['Ctrl+Shift+Backspace', 'delete it'],
]

function GridHelp({ grid }: { grid: Grid }): VNode {
  const isFull = grid.drafts.draft.value.entries.length >= LIST_LIMITS.entries
  return (
    <>
      <p class="lx-note">
        {isFull
          ? `This list is full: the limit is ${LIST_LIMITS.entries} entries.`
          : 'Only the term is needed. Paste cells from a spreadsheet into any cell, or drop pictures that are named after their words.'}
      </p>
      <ul class="lx-note grid-keys" aria-label="Keys">
        {KEYS.map(([keys, effect]) => (
          <li key={keys}>
            <kbd>{keys}</kbd> {effect}
          </li>
        ))}
      </ul>
    </>
  )
}

export function ListEditor(props: EditorProps): VNode {
  const { messages } = useShell()
  const { library, id } = props
  const drafts = openDraft(library, id, blankList)
  const grid = useMemo(() => createGrid(drafts, library.pictures, messages.toast), [drafts])

  function showProblem(): void {
    const row = drafts.draft.peek().entries.findIndex(lacksTerm)
    grid.focus({ row: Math.max(row, 0), field: 'term' })
    messages.toast(row < 0 ? 'Write a word first.' : `Row ${row + 1} has no term.`)
  }

  return (
    <>
      <EditorToolbar {...props} drafts={drafts} onUnfinished={showProblem} />
      <div class="lx-stack list-editor">
        <AboutFields drafts={drafts} />
        <div class="list-tools">
          <Sides grid={grid} />
          <FillTools grid={grid} />
        </div>
        <EntryGrid grid={grid} />
        <GridHelp grid={grid} />
        <EditorFooter {...props} drafts={drafts} />
      </div>
    </>
  )
}
