import { IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { isWordList } from '@lexicade/word-data/material'
import type { ReadyLesson } from '@lexicade/word-data/ready-lessons'
import type { VNode } from 'preact'
import type { Library } from '../library/library.ts'
import type { Organiser } from '../library/organiser.ts'
import { sizeOf, titleOf, type Draft } from '../model/draft.ts'
import { goTo } from '../navigation/route.ts'
import { ShareDialog } from '../share/share-dialog.tsx'
import { qrIcon } from '../ui/icons.ts'
import { Tick } from '../ui/tick.tsx'
import { Cover } from './cover.tsx'
import { MaterialDialog } from './material-dialog.tsx'
import './material-card.css'

interface MaterialCardProps {
  library: Library
  organiser: Organiser
  id: string
  draft: Draft
  topic?: ReadyLesson['topic']
  /** While items are being selected, a press on the card selects it. */
  selection?: { isTicked: boolean; onToggle(): void }
}

export function MaterialCard({ id, draft, topic, selection, ...props }: MaterialCardProps): VNode {
  const { library } = props
  const { dialogs } = useShell()
  const playable = library.findPlayable(id)
  const title = titleOf(draft)

  function open(): void {
    if (playable) dialogs.open(<MaterialDialog {...props} playable={playable} />)
    else goTo({ screen: 'edit', id })
  }

  return (
    <li class="panel card" data-selected={selection?.isTicked || undefined}>
      <Cover material={playable?.material ?? draft} topic={topic} />
      <button type="button" class="card-name" disabled={Boolean(selection)} onClick={open}>
        <b dir="auto">{title}</b>
        <small>
          {topic ?? (isWordList(draft) ? 'Word list' : 'Lesson')} ·{' '}
          <span>{playable ? sizeOf(playable.material) : 'Unfinished'}</span>
        </small>
      </button>
      {selection && <Tick label={`Select ${title}`} {...selection} />}
      {playable && !selection && (
        <IconButton
          label={`Share ${title}`}
          icon={qrIcon}
          onClick={() => dialogs.open(<ShareDialog library={library} playable={playable} />)}
        />
      )}
    </li>
  )
}
