import { LinkButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Icon } from '@lexicade/ui-kit/icon'
import { bookIcon, chartIcon, playIcon } from '@lexicade/ui-kit/icons'
import type { ReadonlySignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { Editor } from './editor/editor.tsx'
import type { HomeProps } from './home/backup-panel.tsx'
import { Home } from './home/home.tsx'
import type { CodeBox } from './results/code-box.ts'
import { Results } from './results/results.tsx'
import { hrefOf, type Route } from './route.ts'
import { Worksheet } from './share/worksheet.tsx'
import './teacher-page.css'

interface TeacherPageProps extends HomeProps {
  codes: CodeBox
  route: ReadonlySignal<Route>
}

function Screen({ library, codes, backup, route: { value: route } }: TeacherPageProps): VNode {
  if (route.screen === 'results') return <Results codes={codes} />
  if (route.screen === 'edit') return <Editor key={route.id} library={library} id={route.id} />
  const playable = route.screen === 'worksheet' && library.findPlayable(route.id)
  return playable ? (
    <Worksheet lesson={playable.lesson} />
  ) : (
    <Home library={library} backup={backup} />
  )
}

export function TeacherPage(props: TeacherPageProps): VNode {
  const { urlOf } = useShell()
  const main = useRef<HTMLElement>(null)
  const href = hrefOf(props.route.value)
  const shownHref = useRef(href)
  const isResults = props.route.value.screen === 'results'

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
          <img src={urlOf('icon.svg')} alt="" width="40" height="40" />
          <span>
            <b>WordWalk</b> for teachers
          </span>
        </p>
        <nav aria-label="Sections">
          <a href={hrefOf({ screen: 'lessons' })} aria-current={isResults ? undefined : 'page'}>
            <Icon path={bookIcon} />
            Lessons
          </a>
          <a href={hrefOf({ screen: 'results' })} aria-current={isResults ? 'page' : undefined}>
            <Icon path={chartIcon} />
            Results
          </a>
        </nav>
        <LinkButton href={urlOf('./')} icon={playIcon} class="to-game">
          Play
        </LinkButton>
      </header>
      <main ref={main} tabindex={-1} data-screen={props.route.value.screen}>
        <Screen {...props} />
      </main>
    </>
  )
}
