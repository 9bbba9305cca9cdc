import { Dialog } from '@lexicade/ui-kit/dialog'
import { Figures } from '@lexicade/ui-kit/figures'
import type { VNode } from 'preact'
import type { Game } from '../../game.ts'
import { rankOf } from '../../rules/levels.ts'
import { MODES } from '../../rules/round-state.ts'
import { formatScore, KIND_NAMES } from '../../rules/wording.ts'
import { WordButton } from './word-button.tsx'
import './records-dialog.css'

export function RecordsDialog({ host, progress }: Pick<Game, 'host' | 'progress'>): VNode {
  const { records, dailies } = progress.state.value
  const scores = MODES.map((mode) => [
    `Best ${KIND_NAMES[mode]}`,
    formatScore(records.scores[mode]),
  ])
  return (
    <Dialog title="Records" columns class="records">
      <Figures of={Object.fromEntries(scores)} />
      <Figures
        of={{
          'Dailies done': Object.keys(dailies).length,
          Streak: host.dailies.streak.value,
          'Best streak': host.dailies.bestStreak.value,
        }}
      />
      <div style={{ gridColumn: '1 / -1' }}>
        <Figures of={{ [`Highest rank, at level ${records.level}`]: rankOf(records.level) }} />
      </div>
      <WordButton label="Best word" of={records.bestWord} />
      <WordButton label="Longest word" of={records.longestWord} />
    </Dialog>
  )
}
