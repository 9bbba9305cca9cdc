import { encodeLink } from '@lexicade/engine-core/link'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { linkIcon } from '@lexicade/ui-kit/icons'
import { offerLink } from '@lexicade/ui-kit/offer-link'
import type { VNode } from 'preact'
import { challengeLink } from '../../challenge.ts'
import type { Game } from '../../rules/game.ts'
import { formatScore } from '../../wording.ts'

export function ChallengeButton({ game: { start, score } }: { game: Game }): VNode {
  const shell = useShell()
  const goal = score > 0 ? `, with ${formatScore(score)} to beat` : ''
  const showLink = (): Promise<void> =>
    offerLink(shell, {
      title: 'Challenge a friend',
      fragment: encodeLink(challengeLink, { start, score }),
      note: `Your friend starts from the same board${goal}.`,
    })

  return (
    <Button icon={linkIcon} onClick={showLink}>
      Challenge
    </Button>
  )
}
