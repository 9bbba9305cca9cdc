import type { VNode } from 'preact'
import type { ScoredWord } from '../../rules/round-state.ts'

export const loadWordsDialog = (words: readonly ScoredWord[]): Promise<VNode> =>
  import('./words-dialog.tsx').then(({ WordsDialog }) => <WordsDialog words={words} />)
