import { Button, LinkButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { bookIcon, editIcon, gridIcon, plusIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { ImportDialog } from '../import/import-dialog.tsx'
import { newId, type Library } from '../library/library.ts'
import { goTo } from '../navigation/route.ts'
import { siteUrl } from '../navigation/sites.ts'
import { tableIcon } from '../ui/icons.ts'
import pictureUrl from './hero.svg'
import './hero.css'

function showReady(): void {
  const heading = document.getElementById('ready-material')
  heading?.focus({ preventScroll: true })
  heading?.scrollIntoView()
}

/** The ways to begin. A first visit also gets a welcome around them. */
export function Hero({ library, isWelcome }: { library: Library; isWelcome: boolean }): VNode {
  const { dialogs } = useShell()
  const makerUrl = siteUrl('categories', './', 'maker/')
  const create = (kind: 'list' | 'lesson'): void => goTo({ screen: 'edit', id: newId(kind) })
  return (
    <section class={isWelcome ? 'hero' : 'hero hero-strip'}>
      <div>
        <h1 class={isWelcome ? '' : 'visually-hidden'}>
          {isWelcome ? 'From a word list to a class playing in a minute' : 'Library'}
        </h1>
        {isWelcome && (
          <p>
            Paste your words or questions, or drop a file on this page. Then show the QR code. It is
            free, needs no accounts, and no pupil data leaves the room.
          </p>
        )}
        <div class="lx-row">
          <Button
            variant="primary"
            icon={tableIcon}
            onClick={() => dialogs.open(<ImportDialog library={library} />)}
          >
            Paste or import
          </Button>
          <Button icon={plusIcon} onClick={() => create('list')}>
            New list
          </Button>
          <Button icon={bookIcon} onClick={showReady}>
            Ready material
          </Button>
        </div>
        <div class="hero-more">
          <Button variant="quiet" icon={editIcon} onClick={() => create('lesson')}>
            Write a lesson
          </Button>
          {makerUrl && (
            <LinkButton variant="quiet" icon={gridIcon} href={makerUrl}>
              Categories maker
            </LinkButton>
          )}
        </div>
      </div>
      {isWelcome && <img src={pictureUrl} alt="" width="480" height="260" />}
    </section>
  )
}
