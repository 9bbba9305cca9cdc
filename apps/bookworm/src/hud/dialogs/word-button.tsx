import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import type { VNode } from 'preact'
import type { ScoredWord } from '../../rules/round-state.ts'
import { formatScore } from '../../rules/wording.ts'
import { WordsDialog } from './words-dialog.tsx'
import './word-button.css'

/** A notable word. Tapping it shows what it means. */
export function WordButton({ label, of }: { label: string; of?: ScoredWord }): VNode | null {
  const { dialogs } = useShell()
  if (!of) return null
  const [word, points] = of
  return (
    <Button class="word-button" onClick={() => dialogs.open(<WordsDialog words={[of]} />)}>
      <small>{label}</small> <span>{word}</span> <small>{formatScore(points)}</small>
    </Button>
  )
}
