import { countOf } from '@lexicade/engine-core/wording'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import type { VNode } from 'preact'
import type { Game } from '../../game.ts'
import { rankOf } from '../../rules/levels.ts'
import type { Mode, ScoredWord } from '../../rules/round-state.ts'
import { formatScore, KIND_NAMES } from '../../rules/wording.ts'
import { Drawing, type Shapes } from '../library/drawing.tsx'
import { RankCard } from '../library/rank-card.tsx'
import { TROPHIES } from './trophies.ts'
import { WordsDialog } from './words-dialog.tsx'
import '../library/shelves.css'
import './records-dialog.css'

interface TrophyProps {
  shapes: Shapes
  name: string
  /** Until there is one, the trophy is only a shadow. */
  value: string | undefined
  note?: string
  onClick?(): void
}

function Trophy({ shapes, name, value, note, onClick }: TrophyProps): VNode {
  const content = (
    <>
      <Drawing of={shapes} />
      <span class="trophy-plate">
        <small>{name}</small> <b style={{ '--letters': value?.length }}>{value ?? 'Not yet'}</b>{' '}
        {value && note && <small>{note}</small>}
      </span>
    </>
  )
  return (
    <li data-unearned={value === undefined || undefined}>
      {value && onClick ? (
        <button type="button" class="trophy" onClick={onClick}>
          {content}
        </button>
      ) : (
        <p class="trophy">{content}</p>
      )}
    </li>
  )
}

const ifAny = (count: number, word = formatScore): string | undefined =>
  count > 0 ? word(count) : undefined

export function RecordsDialog(game: Pick<Game, 'host' | 'progress' | 'library'>): VNode {
  const { dialogs } = useShell()
  const { records, dailies } = game.progress.state.value
  const { streak, bestStreak } = game.host.dailies
  const { words } = game.library.save.state.value

  const score = (mode: Mode): Omit<TrophyProps, 'shapes'> => ({
    name: `Best ${KIND_NAMES[mode]}`,
    value: ifAny(records.scores[mode]),
  })
  const word = (scored: ScoredWord | undefined): Omit<TrophyProps, 'shapes' | 'name'> => ({
    value: scored?.[0],
    note: scored && `${formatScore(scored[1])} points`,
    onClick: scored && (() => dialogs.open(<WordsDialog words={[scored]} />)),
  })

  return (
    <Dialog title="Records" size="wide" class="records">
      <RankCard saves={game} />
      <ul class="shelves trophies">
        <Trophy shapes={TROPHIES.cup} {...score('classic')} />
        <Trophy shapes={TROPHIES.teacup} {...score('relaxed')} />
        <Trophy
          shapes={TROPHIES.calendar}
          {...score('daily')}
          note={`${Object.keys(dailies).length} done`}
        />
        <Trophy
          shapes={TROPHIES.candle}
          name="Best streak"
          value={ifAny(bestStreak.value, (days) => countOf(days, 'day'))}
          note={`Now ${streak.value}`}
        />
        <Trophy shapes={TROPHIES.gem} name="Best word" {...word(records.bestWord)} />
        <Trophy shapes={TROPHIES.scroll} name="Longest word" {...word(records.longestWord)} />
        <Trophy
          shapes={TROPHIES.rosette}
          name="Top level"
          value={records.level > 1 ? String(records.level) : undefined}
          note={rankOf(records.level)}
        />
        <Trophy shapes={TROPHIES.books} name="Different words" value={ifAny(words.length)} />
      </ul>
    </Dialog>
  )
}
