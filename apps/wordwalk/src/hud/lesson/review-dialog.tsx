import { practiceRoute } from '@lexicade/classroom/assignment'
import { PupilDialog } from '@lexicade/classroom/pupil-dialog'
import type { PupilId } from '@lexicade/classroom/pupils'
import type { IsoDate } from '@lexicade/engine-core/calendar'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { EntryButton } from '@lexicade/ui-kit/entry-button'
import { Icon } from '@lexicade/ui-kit/icon'
import { playIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Game } from '../../game.ts'
import { openRegister } from '../../play/lesson/register.ts'
import { dueItems, type Deck } from '../../rules/review.ts'
import type { Saves } from '../../save.ts'

export function dueDecks({ review }: Saves, pupil: PupilId, today: IsoDate): Deck[] {
  return review.state.value.filter(
    (deck) => deck.pupil === pupil && dueItems(deck, today).length > 0,
  )
}

export function ReviewDialog({
  game: { host, saves },
  pupil,
}: {
  game: Game
  pupil: PupilId
}): VNode {
  const { dialogs, today } = useShell()
  const decks = dueDecks(saves, pupil, today.value)
  return (
    <Dialog title="A short review" actions={<Button onClick={dialogs.close}>Not now</Button>}>
      <p>
        {decks.length > 0
          ? 'You missed these before. Can you remember them now?'
          : 'You have nothing to review today.'}
      </p>
      {decks.map((deck) => {
        const items = dueItems(deck, today.value)
        return (
          <EntryButton
            key={deck.fingerprint}
            variant="primary"
            picture={<Icon path={playIcon} />}
            name={deck.title}
            note={`${items.length} to review`}
            onClick={() => host.open(practiceRoute(deck, items))}
          />
        )
      })}
    </Dialog>
  )
}

/** Outside a lesson, the game does not know whose review to offer. */
export function WhoseReview({ game }: { game: Game }): VNode {
  const { dialogs, today } = useShell()
  const { saves } = game
  const register = openRegister(saves)
  const unnamed = [...new Set(saves.review.state.value.map(({ pupil }) => pupil))].filter(
    (pupil) =>
      register.nameOf(pupil) === undefined && dueDecks(saves, pupil, today.value).length > 0,
  )
  return (
    <PupilDialog
      pupils={saves.pupils}
      unnamed={unnamed}
      onChoose={(pupil) => dialogs.open(<ReviewDialog game={game} pupil={pupil} />)}
      onRemove={register.deleteWork}
    />
  )
}
