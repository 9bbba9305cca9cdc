import { addDays, type IsoDate } from '@lexicade/engine-core/calendar'
import { useShell } from '@lexicade/ui-kit/context'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Cue } from '../../audio/sound-bank.ts'
import type { Game } from '../../game.ts'
import { requestTargets } from '../../play/daily/request-targets.ts'
import { medalWon } from '../../rules/daily/medals.ts'
import { celebrate } from '../confetti.ts'
import { MedalRow } from './medal-row.tsx'

type Props = Pick<Game, 'host' | 'targets'> & { date: IsoDate }

/** The targets of the daily in play. If they could not be worked out, each move asks again. */
export function DailyMedals({ host, targets, date }: Props): VNode {
  const { audio, messages } = useShell<Cue>()
  const { score, moves, ending } = host.state.value
  useEffect(() => requestTargets(targets, date), [date, moves, ending])
  // So that whoever comes back tomorrow finds them ready.
  useEffect(
    () => ending && requestTargets(targets, addDays(host.dailies.today.peek().date, 1)),
    [ending],
  )

  useEffect(() => {
    return host.onEvent((event) => {
      const state = host.state.peek()
      if (event.type !== 'ate' || state.ending) return
      const medal = medalWon(state.score, event.points, targets.state.peek()[date])
      if (!medal) return
      messages.toast(`${medal} medal!`)
      audio.play('levelUp')
      celebrate()
    })
  }, [date])

  return <MedalRow targets={targets.state.value[date]} score={score} />
}
