import { encodeLink } from '@lexicade/engine-core/link'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { linkIcon } from '@lexicade/ui-kit/icons'
import { offerLink } from '@lexicade/ui-kit/offer-link'
import type { VNode } from 'preact'
import { challengeLink } from '../../routes.ts'
import { isReplay, type RoundState } from '../../rules/round-state.ts'
import { formatScore } from '../../rules/wording.ts'

/** A daily is sent only once it is over, so that it cannot be rehearsed; a replay's score never is. */
export function ChallengeButton({ state }: { state: RoundState }): VNode {
  const { start, score, date, ending } = state
  const shell = useShell()
  const goal = score > 0 ? `, with ${formatScore(score)} to beat` : ''
  const showLink = (): Promise<void> =>
    offerLink(shell, {
      title: 'Challenge a friend',
      fragment: encodeLink(challengeLink, { start, score, date }),
      note: `Your friend starts from the same board${goal}.`,
    })

  return (
    <Button
      icon={linkIcon}
      disabled={isReplay(state) || (date !== undefined && !ending)}
      onClick={showLink}
    >
      Challenge
    </Button>
  )
}
