import { Button } from '@lexicade/ui-kit/button'
import { Dialog } from '@lexicade/ui-kit/dialog'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { ScoredWord } from '../../rules/round-state.ts'
import { formatScore } from '../../rules/wording.ts'
import { Meaning } from './meaning.tsx'
import './words-dialog.css'

/** Words, the latest first, and the meaning of whichever is tapped. */
export function WordsDialog({ words }: { words: readonly ScoredWord[] }): VNode {
  const [chosen, choose] = useState(0)
  const latestFirst = [...words].reverse()
  const hasChoice = words.length > 1
  return (
    <Dialog title={hasChoice ? 'Your words' : 'Meaning'} columns={hasChoice}>
      <Meaning word={latestFirst[chosen]?.[0] ?? ''} />
      {hasChoice && (
        <div class="word-list">
          {latestFirst.map(([word, points], index) => (
            <Button
              key={index}
              variant={index === chosen ? 'primary' : 'plain'}
              aria-pressed={index === chosen}
              onClick={() => choose(index)}
            >
              {word} <small>{formatScore(points)}</small>
            </Button>
          ))}
        </div>
      )}
    </Dialog>
  )
}
