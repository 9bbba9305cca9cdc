import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { bookIcon, starIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Game } from '../../game.ts'

export const loadLibrary = (game: Game): Promise<VNode> =>
  import('./library-dialog.tsx').then(({ LibraryDialog }) => <LibraryDialog game={game} />)

const loadMyWords = ({ host }: Game): Promise<VNode> =>
  import('./my-words-dialog.tsx').then(({ MyWordsDialog }) => <MyWordsDialog host={host} />)

export function LibraryButtons({ game }: { game: Game }): VNode {
  const { dialogs } = useShell()
  return (
    <>
      <Button icon={bookIcon} onClick={() => dialogs.openLoaded(() => loadLibrary(game))}>
        Library
      </Button>
      <Button icon={starIcon} onClick={() => dialogs.openLoaded(() => loadMyWords(game))}>
        My words
      </Button>
    </>
  )
}
