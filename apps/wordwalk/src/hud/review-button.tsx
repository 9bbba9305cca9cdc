import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { bookIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'
import { dueItems } from '../rules/review.ts'

/** There only on a day when someone on this device has words to review. */
export function ReviewButton({ game }: { game: Game }): VNode | null {
  const { dialogs, today } = useShell()
  if (!game.saves.review.state.value.some((deck) => dueItems(deck, today.value).length > 0))
    return null
  const load = (): Promise<VNode> =>
    import('./lesson/review-dialog.tsx').then(({ WhoseReview }) => <WhoseReview game={game} />)
  return (
    <Button icon={bookIcon} onClick={() => dialogs.openLoaded(load)}>
      Review
    </Button>
  )
}
