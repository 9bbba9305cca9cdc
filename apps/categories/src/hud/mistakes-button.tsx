import { plural } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Icon } from '@lexicade/ui-kit/icon'
import { menuIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Round } from '../game.ts'
import { countMistakes, MISTAKE_LIMIT, mistakesLeft } from '../rules/round-state.ts'

function MistakesMade({ count }: { count: number }): VNode {
  return (
    <>
      <b>
        <Icon path={menuIcon} size={14} />
        {count}
      </b>{' '}
      {plural(count, 'mistake')}
    </>
  )
}

function MistakesLeft({ count }: { count: number }): VNode {
  return (
    <>
      <span class="pips" aria-hidden="true">
        {Array.from({ length: MISTAKE_LIMIT }, (_, pip) => (
          <i key={pip} class={pip < count ? '' : 'spent'} />
        ))}
      </span>
      {count} left<span class="visually-hidden"> of {MISTAKE_LIMIT} mistakes</span>
    </>
  )
}

/** Counts the mistakes, and opens the list of guesses. */
export function MistakesButton({ round, isLimited }: { round: Round; isLimited: boolean }): VNode {
  const { dialogs } = useShell()
  const state = round.state.value
  const load = (): Promise<VNode> =>
    import('./dialogs/guesses-dialog.tsx').then(({ GuessesDialog }) => (
      <GuessesDialog round={round} />
    ))
  return (
    <Button class="mistakes" title="Your guesses" onClick={() => dialogs.openLoaded(load)}>
      {isLimited ? (
        <MistakesLeft count={mistakesLeft(state)} />
      ) : (
        <MistakesMade count={countMistakes(state)} />
      )}
      <span class="visually-hidden">. Show your guesses</span>
    </Button>
  )
}
