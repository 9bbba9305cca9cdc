import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import type { VNode } from 'preact'
import type { ScoredWord } from '../../rules/round-state.ts'
import { formatScore } from '../../rules/wording.ts'
import { WordsDialog } from './words-dialog.tsx'
import './word-button.css'

/** The most letters and digits that fit beside the label on the narrowest phone. */
const ONE_LINE = 12

/** A notable word. Tapping it shows what it means. */
export function WordButton({ label, of }: { label: string; of?: ScoredWord }): VNode | null {
  const { dialogs } = useShell()
  if (!of) return null
  const [word, points] = of
  return (
    <Button
      class="word-button"
      data-long={word.length + String(points).length > ONE_LINE || undefined}
      onClick={() => dialogs.open(<WordsDialog words={[of]} />)}
    >
      <small>{label}</small> <span>{word}</span> <small>{formatScore(points)}</small>
    </Button>
  )
}
