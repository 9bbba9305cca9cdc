import { useShell } from '@lexicade/ui-kit/context'
import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useEffect, useLayoutEffect } from 'preact/hooks'
import { endsRun } from '../../rules/list/list-scoring.ts'
import type { RoundEvent } from '../../rules/round-state.ts'
import { formatScore } from '../../rules/wording.ts'
import { celebrate } from '../confetti.ts'
import type { ListProps } from './list-page.tsx'

/** As long as the animation of `.list-banner`. */
const SHOWN_MS = 1700

type News = Extract<RoundEvent, { type: 'answered' | 'scorched' }>

/** A right answer as the teacher wrote it, accents and all, or what a fire has cost. */
export function ListBanner({ game: { host }, list }: ListProps): VNode {
  const { settings } = useShell()
  const news = useSignal<readonly News[]>([])
  const { entries, lang } = list.assignment.course.material

  useLayoutEffect(() => {
    return host.onEvent((event) => {
      if (event.type === 'ate' || event.type === 'scrambled') news.value = []
      if (event.type === 'answered' || event.type === 'scorched')
        news.value = [...news.peek(), event]
    })
  }, [])

  const answered = news.value.find((event) => event.type === 'answered')
  const scorched = news.value.find((event) => event.type === 'scorched')
  const isStreak = answered && endsRun(answered.streak)
  useEffect(() => {
    if (news.value.length === 0) return undefined
    if (isStreak) celebrate()
    // Where the voice gives the clues, it is already saying the next one.
    const isVoiceFree = entries.every(({ meaning, picture }) => meaning ?? picture)
    if (answered && isVoiceFree && !settings.state.peek().muted) {
      list.speech.say({ text: list.terms.of(answered.item).text, lang })
    }
    const timer = setTimeout(() => (news.value = []), SHOWN_MS)
    return () => clearTimeout(timer)
  }, [news.value])

  return (
    <div aria-hidden="true" key={host.state.value.moves}>
      {answered && (
        <p class="effect-banner list-banner plaque">
          <small>{isStreak ? `${answered.streak} in a row!` : 'Right!'}</small>
          <span lang={lang}>{list.terms.of(answered.item).text}</span>
        </p>
      )}
      {scorched && (
        <p class="effect-banner list-banner list-scorched plaque">
          <small>Scorched!</small>
          {scorched.points > 0 ? `−${formatScore(scorched.points)}` : 'The fire is out'}
        </p>
      )}
    </div>
  )
}
