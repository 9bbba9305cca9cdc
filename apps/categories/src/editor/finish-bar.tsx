import { PLAY_SUFFIX } from '@lexicade/engine-core/route'
import { countOf } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { playIcon, shareIcon } from '@lexicade/ui-kit/icons'
import { offerLink } from '@lexicade/ui-kit/offer-link'
import { puzzleSchema, type Puzzle } from '@lexicade/word-data/puzzle'
import type { PuzzleProblem } from '@lexicade/word-data/puzzle-problems'
import type { VNode } from 'preact'
import * as v from 'valibot'
import { formatRoute } from '../routes.ts'
import { TILE_COUNT } from '../rules/round-state.ts'
import { asPuzzle } from './editing.ts'

interface FinishBarProps {
  draftId: string
  draft: Puzzle
  problems: readonly PuzzleProblem[]
}

function statusOf({ draft, problems }: FinishBarProps): string {
  const words = asPuzzle(draft).groups.flatMap((group) => group.words).length
  if (words < TILE_COUNT) return `${words} of ${TILE_COUNT} words`
  return problems.length > 0 ? `${countOf(problems.length, 'thing')} to fix` : 'Ready to play'
}

/** Always in view: how near the draft is to done, and the two ways out of the maker. */
export function FinishBar(props: FinishBarProps): VNode {
  const { draftId, draft, problems } = props
  const shell = useShell()

  async function ifReady(use: (puzzle: Puzzle) => Promise<void>): Promise<void> {
    const puzzle = asPuzzle(draft)
    // The link's own check comes last, so that no link is made that the game would refuse.
    const faults = problems.length > 0 ? problems : v.safeParse(puzzleSchema, puzzle).issues
    if (!faults) return use(puzzle)
    shell.dialogs.open(
      <Dialog title="Not ready yet">
        {faults.map(({ message }) => (
          <p key={message}>{message}</p>
        ))}
      </Dialog>,
    )
  }

  async function test(puzzle: Puzzle): Promise<void> {
    const fragment = await formatRoute({ kind: 'shared', puzzle, draft: draftId })
    location.assign(shell.urlOf(fragment + PLAY_SUFFIX.test))
  }

  const share = (puzzle: Puzzle): Promise<void> =>
    offerLink(shell, {
      title: 'Share your puzzle',
      fragment: formatRoute({ kind: 'shared', puzzle }),
      note: 'The link holds the whole puzzle. Paste it here later to edit a copy.',
    })

  return (
    <footer class="finish-bar">
      <p>{statusOf(props)}</p>
      <Button icon={playIcon} onClick={() => ifReady(test)}>
        Test-play
      </Button>
      <Button variant="primary" icon={shareIcon} onClick={() => ifReady(share)}>
        Share
      </Button>
    </footer>
  )
}
