import { readHosting } from '@lexicade/classroom/hosting'
import { LinkButton } from '@lexicade/ui-kit/button'
import { Icon } from '@lexicade/ui-kit/icon'
import { bookIcon, chartIcon, playIcon } from '@lexicade/ui-kit/icons'
import { isWordList } from '@lexicade/word-data/material'
import { useComputed, type ReadonlySignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { DeletedItem } from '../editor/deleted-item.tsx'
import type { EditorProps } from '../editor/editor-tools.tsx'
import { Home, type HomeProps } from '../home/home.tsx'
import { LessonEditor } from '../lesson-editor/lesson-editor.tsx'
import { ListEditor } from '../list-editor/list-editor.tsx'
import { hrefOf, isInRecord, type Route } from '../navigation/route.ts'
import { playUrl, siteUrl } from '../navigation/sites.ts'
import type { RecordProps } from '../results/props.ts'
import { Results } from '../results/results.tsx'
import { Worksheet } from '../worksheet/worksheet.tsx'
import './teacher-page.css'

interface TeacherPageProps extends HomeProps {
  record: RecordProps
  route: ReadonlySignal<Route>
}

/** Give it its `id` as a key. */
function Editor(props: EditorProps): VNode {
  const { library, id } = props
  // A computed value, so that the editor as a whole is not rendered again at each key.
  const shown = useComputed(() => {
    const draft = library.items.get(id)?.draft
    if (draft) return isWordList(draft) ? 'list' : 'lesson'
    return library.items.findDeleted(id) ?? (id.startsWith('list-') ? 'list' : 'lesson')
  }).value
  if (shown === 'list') return <ListEditor {...props} />
  if (shown === 'lesson') return <LessonEditor {...props} />
  return <DeletedItem draft={shown.draft} onRestore={() => library.save(id, shown.draft)} />
}

function Screen({ record, backup, route: { value: route }, ...props }: TeacherPageProps): VNode {
  if (isInRecord(route)) return <Results {...record} route={route} />
  if (route.screen === 'edit') return <Editor key={route.id} {...props} id={route.id} />
  const playable = route.screen === 'worksheet' && props.library.findPlayable(route.id)
  return playable ? <Worksheet material={playable.material} /> : <Home {...props} backup={backup} />
}

export function TeacherPage(props: TeacherPageProps): VNode {
  const main = useRef<HTMLElement>(null)
  const href = hrefOf(props.route.value)
  const shownHref = useRef(href)
  const { name = 'Lexicade', logo = 'icon.svg' } = readHosting()
  const isResults = isInRecord(props.route.value)

  // A new screen scrolls to the top and takes focus, so that a screen reader starts there too.
  useLayoutEffect(() => {
    if (shownHref.current === href) return
    shownHref.current = href
    main.current?.focus({ preventScroll: true })
    scrollTo(0, 0)
  }, [href])

  return (
    <>
      <header class="masthead">
        <p class="brand">
          <img src={logo} alt="" width="40" height="40" />
          <span>
            <b dir="auto">{name}</b> for teachers
          </span>
        </p>
        <nav aria-label="Sections">
          <a href={hrefOf({ screen: 'library' })} aria-current={isResults ? undefined : 'page'}>
            <Icon path={bookIcon} />
            Library
          </a>
          <a href={hrefOf({ screen: 'results' })} aria-current={isResults ? 'page' : undefined}>
            <Icon path={chartIcon} />
            Results
          </a>
        </nav>
        <LinkButton href={siteUrl('portal') ?? playUrl()} icon={playIcon} class="to-game">
          Games
        </LinkButton>
      </header>
      <main ref={main} tabindex={-1} data-screen={props.route.value.screen}>
        <Screen {...props} />
      </main>
    </>
  )
}
