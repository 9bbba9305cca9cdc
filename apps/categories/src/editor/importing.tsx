import { isLink } from '@lexicade/engine-core/link'
import type { Shell } from '@lexicade/ui-kit/context'
import type { ImportSource } from '@lexicade/ui-kit/reading'
import { puzzleLink, GROUP_SIZE, type Puzzle } from '@lexicade/word-data/puzzle'
import { importDraft, type Drafts } from './drafts.ts'
import { ImportDialog } from './import-dialog.tsx'

/** Opens a file or text as a new draft, beside those that are there. Empty text asks for a paste. */
export type Importer = (source: ImportSource) => void

/** Whether text that was pasted into one field is really a whole puzzle. */
export function isWholePuzzle(text: string): boolean {
  const lines = text.trim().split(/\s*\n\s*/)
  const hasLists = lines.filter((line) => /[,;\t]/.test(line)).length > 1
  return (
    isLink(puzzleLink, text) ||
    hasLists ||
    lines.length > GROUP_SIZE + 1 ||
    /^\s*[[{].*"/s.test(text)
  )
}

export function createImporter(
  { dialogs, messages, tryOrExplain }: Shell,
  drafts: Drafts,
): Importer {
  function take(puzzle: Puzzle): void {
    importDraft(drafts, puzzle)
    dialogs.closeAll()
    if (drafts.all.peek().length > 1) messages.toast('Opened. Your others are under Drafts.')
    else messages.announce('Puzzle opened.')
  }

  return (source) =>
    dialogs.open(
      <ImportDialog source={source} onTake={(puzzle) => tryOrExplain(() => take(puzzle))} />,
    )
}
