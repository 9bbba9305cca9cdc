import { encodeLink } from '@lexicade/engine-core/link'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { linkIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { challengeLink } from '../../challenge.ts'
import type { Game } from '../../rules/game.ts'
import { formatScore } from '../../wording.ts'

export function ChallengeButton({ game: { start, score } }: { game: Game }): VNode {
  const { dialogs, urlOf } = useShell()

  async function showLink(): Promise<void> {
    const url = urlOf(await encodeLink(challengeLink, { start, score }))
    const { LinkDialog } = await import('@lexicade/ui-kit/link-dialog')
    dialogs.open(
      <LinkDialog title="Challenge a friend" url={url}>
        <p>
          Your friend starts from the same board
          {score > 0 && `, with ${formatScore(score)} to beat`}.
        </p>
      </LinkDialog>,
    )
  }

  return (
    <Button icon={linkIcon} onClick={showLink}>
      Challenge
    </Button>
  )
}
