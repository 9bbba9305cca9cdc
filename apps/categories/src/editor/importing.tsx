import { InputError } from '@lexicade/engine-core/input-error'
import { decodeLink, isLink } from '@lexicade/engine-core/link'
import type { Shell } from '@lexicade/ui-kit/context'
import { assertFileSize } from '@lexicade/word-data/file-limits'
import { GROUP_SIZE, type Puzzle } from '@lexicade/word-data/puzzle'
import { puzzleLink } from '../routes.ts'
import { ChooserDialog } from './chooser-dialog.tsx'
import { importDraft, type Drafts } from './drafts.ts'

/** Ways into the maker. Each explains its own failure, and none touches the drafts that are there. */
export interface Importer {
  fromText(text: string): Promise<void>
  fromFile(file: File): Promise<void>
}

async function readDrafts(input: string | Uint8Array): Promise<Puzzle[]> {
  const readers = await import('@lexicade/word-data/read-puzzles')
  return readers.readPuzzleDrafts(input)
}

async function readText(text: string): Promise<Puzzle[]> {
  const linked = await decodeLink(puzzleLink, text)
  if (linked) return [linked]
  if (/^\s*https?:\/\/\S+\s*$/.test(text)) {
    throw new InputError('This link holds no puzzle. A puzzle’s link has “#puzzle=” in it.')
  }
  return readDrafts(text)
}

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
  function take({ groups }: Puzzle): void {
    importDraft(drafts, groups)
    dialogs.closeAll()
    if (drafts.all.peek().length > 1) messages.toast('Opened. Your others are under Drafts.')
    else messages.announce('Puzzle opened.')
  }

  function offer(puzzles: readonly Puzzle[]): void {
    const filled = puzzles.filter(({ groups }) => groups.some(({ words }) => words.some(Boolean)))
    const [first] = filled
    if (!first) throw new InputError('That has no words in it. It may be a picture puzzle.')
    if (puzzles.length === 1) return take(first)
    dialogs.open(
      <ChooserDialog puzzles={puzzles} choose={(puzzle) => tryOrExplain(() => take(puzzle))} />,
    )
  }

  return {
    fromText: (text) => tryOrExplain(async () => offer(await readText(text))),
    fromFile: (file) =>
      tryOrExplain(async () => {
        assertFileSize(file.size)
        offer(await readDrafts(new Uint8Array(await file.arrayBuffer())))
      }),
  }
}
