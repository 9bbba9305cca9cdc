import { encodeLink } from '@lexicade/engine-core/link'
import { countOf } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { playIcon, shareIcon } from '@lexicade/ui-kit/icons'
import { offerLink } from '@lexicade/ui-kit/offer-link'
import type { PuzzleProblem } from '@lexicade/word-data/puzzle-problems'
import type { VNode } from 'preact'
import * as v from 'valibot'
import { puzzleSchema } from '../content/puzzle.ts'
import { puzzleLink, TRIAL_MARK } from '../puzzle-link.ts'
import { TILE_COUNT } from '../rules/game.ts'
import type { DraftGroup } from './drafts.ts'
import { asPuzzle } from './editing.ts'

interface FinishBarProps {
  groups: readonly DraftGroup[]
  problems: readonly PuzzleProblem[]
}

function statusOf({ groups, problems }: FinishBarProps): string {
  const words = asPuzzle(groups).groups.flatMap((group) => group.words).length
  if (words < TILE_COUNT) return `${words} of ${TILE_COUNT} words`
  return problems.length > 0 ? `${countOf(problems.length, 'thing')} to fix` : 'Ready to play'
}

/** Always in view: how near the draft is to done, and the two ways out of the maker. */
export function FinishBar(props: FinishBarProps): VNode {
  const { groups, problems } = props
  const shell = useShell()

  async function withLink(use: (fragment: string) => void | Promise<void>): Promise<void> {
    const puzzle = asPuzzle(groups)
    // The game has the last word: in capitals, “Maße” and “Masse” are one tile.
    const faults = problems.length > 0 ? problems : v.safeParse(puzzleSchema, puzzle).issues
    if (!faults) return use(await encodeLink(puzzleLink, puzzle))
    shell.dialogs.open(
      <Dialog title="Not ready yet">
        {faults.map(({ message }) => (
          <p key={message}>{message}</p>
        ))}
      </Dialog>,
    )
  }

  const test = (fragment: string): void => location.assign(shell.urlOf(fragment + TRIAL_MARK))
  const share = (fragment: string): Promise<void> =>
    offerLink(shell, {
      title: 'Share your puzzle',
      fragment,
      note: 'The link holds the whole puzzle. Paste it here later to edit a copy.',
    })

  return (
    <footer class="finish-bar">
      <p>{statusOf(props)}</p>
      <Button icon={playIcon} onClick={() => withLink(test)}>
        Test-play
      </Button>
      <Button variant="primary" icon={shareIcon} onClick={() => withLink(share)}>
        Share
      </Button>
    </footer>
  )
}
