import { encodeLink } from '@lexicade/engine-core/link'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { playIcon, shareIcon } from '@lexicade/ui-kit/icons'
import type { PuzzleProblem } from '@lexicade/word-data/puzzle-problems'
import type { VNode } from 'preact'
import * as v from 'valibot'
import { puzzleSchema } from '../content/puzzle.ts'
import { puzzleLink, TRIAL_MARK } from '../puzzle-link.ts'
import { TILE_COUNT } from '../rules/game.ts'
import { counted } from '../wording.ts'
import type { DraftGroup } from './drafts.ts'
import { asPuzzle } from './editing.ts'

interface FinishBarProps {
  groups: readonly DraftGroup[]
  problems: readonly PuzzleProblem[]
}

function statusOf({ groups, problems }: FinishBarProps): string {
  const words = asPuzzle(groups).groups.flatMap((group) => group.words).length
  if (words < TILE_COUNT) return `${words} of ${TILE_COUNT} words`
  return problems.length > 0 ? `${counted(problems.length, 'thing')} to fix` : 'Ready to play'
}

/** Always in view: how near the draft is to done, and the two ways out of the maker. */
export function FinishBar(props: FinishBarProps): VNode {
  const { groups, problems } = props
  const { dialogs, urlOf } = useShell()

  async function withLink(use: (url: string) => void | Promise<void>): Promise<void> {
    const puzzle = asPuzzle(groups)
    // The game has the last word: in capitals, “Maße” and “Masse” are one tile.
    const faults = problems.length > 0 ? problems : v.safeParse(puzzleSchema, puzzle).issues
    if (!faults) return use(urlOf(await encodeLink(puzzleLink, puzzle)))
    dialogs.open(
      <Dialog title="Not ready yet">
        {faults.map(({ message }) => (
          <p key={message}>{message}</p>
        ))}
      </Dialog>,
    )
  }

  async function share(url: string): Promise<void> {
    const { LinkDialog } = await import('@lexicade/ui-kit/link-dialog')
    dialogs.open(
      <LinkDialog title="Share your puzzle" url={url}>
        <p class="lx-note">The link holds the whole puzzle. Paste it here later to edit a copy.</p>
      </LinkDialog>,
    )
  }

  return (
    <footer class="finish-bar">
      <p>{statusOf(props)}</p>
      <Button icon={playIcon} onClick={() => withLink((url) => location.assign(url + TRIAL_MARK))}>
        Test-play
      </Button>
      <Button variant="primary" icon={shareIcon} onClick={() => withLink(share)}>
        Share
      </Button>
    </footer>
  )
}
