import { currentStreak, longestStreak } from '@lexicade/engine-core/calendar'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { Figures } from '@lexicade/ui-kit/figures'
import type { VNode } from 'preact'
import { MODES } from '../../rules/game.ts'
import { rankOf } from '../../rules/levels.ts'
import type { Progress } from '../../rules/progress.ts'
import { formatScore, KIND_NAMES } from '../../wording.ts'
import { WordButton } from './word-button.tsx'

export function RecordsDialog({ progress: { records, dailies } }: { progress: Progress }): VNode {
  const { today } = useShell()
  const dates = Object.keys(dailies)
  const scores = MODES.map((mode) => [
    `Best ${KIND_NAMES[mode]}`,
    formatScore(records.scores[mode]),
  ])
  return (
    <Dialog title="Records" columns>
      <Figures of={Object.fromEntries(scores)} />
      <Figures
        of={{
          'Dailies done': dates.length,
          Streak: currentStreak(dates, today.value),
          'Best streak': longestStreak(dates),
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
