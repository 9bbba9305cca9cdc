import { countOf } from '@lexicade/engine-core/wording'
import { IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Icon } from '@lexicade/ui-kit/icon'
import { bookIcon, editIcon } from '@lexicade/ui-kit/icons'
import type { Lesson } from '@lexicade/word-data/lesson'
import { pictureUrl } from '@lexicade/word-data/pictures'
import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { titleOf } from '../draft.ts'
import { lettersIcon, qrIcon, speechIcon } from '../icons.ts'
import type { Library } from '../library.ts'
import { goTo } from '../route.ts'
import { ShareDialog } from '../share/share-dialog.tsx'
import { LessonDialog } from './lesson-dialog.tsx'
import './lesson-card.css'

const COVER_PICTURES = 3
const INSTRUCTION = /^Complete: “([^“”]*)”$/
const COVERS = {
  Vocabulary: { background: '#fff0cc', color: '#9a6200', icon: bookIcon },
  Grammar: { background: '#cfe9f7', color: '#22628f', icon: lettersIcon },
  'Everyday phrases': { background: '#fddbe4', color: '#ad3a60', icon: speechIcon },
  own: { background: '#d3efdc', color: '#1b7347', icon: editIcon },
}

interface LessonCardProps {
  library: Library
  id: string
  lesson: Lesson
  /** Only ready lessons have one. */
  topic?: Exclude<keyof typeof COVERS, 'own'>
}

/** Shows the lesson's first pictures, or its shortest question if it has none. */
function Cover({ lesson, topic }: Pick<LessonCardProps, 'lesson' | 'topic'>): VNode {
  const { icon, ...colours } = COVERS[topic ?? 'own']
  const pictures = lesson.questions.flatMap(({ picture }) => (picture && pictureUrl(picture)) || [])
  const prompts = lesson.questions
    .map(({ prompt }) => prompt.trim().replace(INSTRUCTION, '$1'))
    .filter(Boolean)
  const [shortest = '…'] = [...prompts].sort((a, b) => a.length - b.length)
  return (
    <div class="cover" style={colours} aria-hidden="true">
      {pictures.slice(0, COVER_PICTURES).map((url, index) => (
        <img key={index} src={url} alt="" width="56" height="56" loading="lazy" />
      ))}
      {pictures.length === 0 && (
        <>
          <Icon path={icon} size={28} />
          <p>
            <span dir="auto">{shortest}</span>
          </p>
        </>
      )}
    </div>
  )
}

export function LessonCard({ library, id, lesson, topic }: LessonCardProps): VNode {
  const { dialogs } = useShell()
  const playable = useMemo(() => library.findPlayable(id), [library, id, lesson])
  const title = titleOf(lesson)
  const size = playable ? countOf(playable.lesson.questions.length, 'question') : 'Unfinished'

  function open(): void {
    if (playable) dialogs.open(<LessonDialog library={library} playable={playable} />)
    else goTo({ screen: 'edit', id })
  }

  return (
    <li class="panel card">
      <Cover lesson={lesson} topic={topic} />
      <button type="button" class="card-name" onClick={open}>
        <b dir="auto">{title}</b>
        <small>
          {topic && `${topic} · `}
          <span>{size}</span>
        </small>
      </button>
      {playable && (
        <IconButton
          label={`Share ${title}`}
          icon={qrIcon}
          onClick={() => dialogs.open(<ShareDialog library={library} playable={playable} />)}
        />
      )}
    </li>
  )
}
