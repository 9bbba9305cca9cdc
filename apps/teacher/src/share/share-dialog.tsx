import { Button, LinkButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { linkIcon, shareIcon } from '@lexicade/ui-kit/icons'
import { fitsQrCode, QrCode } from '@lexicade/ui-kit/qr-code'
import { copyText, SelectableText, shareText } from '@lexicade/ui-kit/share'
import type { VNode } from 'preact'
import { Caution } from '../caution.tsx'
import { expandIcon, printIcon } from '../icons.ts'
import type { PlayableLesson } from '../library.ts'
import { hrefOf } from '../route.ts'
import { ExportButton } from './export-button.tsx'
import { PlayLink, useLessonUrl, type LessonProps } from './play-link.tsx'
import './share-dialog.css'

/** Some mail, chat and classroom programs cut links that are longer. */
const SAFE_LINK_LENGTH = 2000
const THIS_COMPUTER = /^(localhost|127\.0\.0\.1|\[::1\])$/

/** The URL for pupils to type. It may wrap before the lesson's name, but not inside it. */
function TypedAddress({ url }: { url: string }): VNode {
  const [site, lesson] = url.replace(/^https:\/\//, '').split('#')
  return (
    <>
      {site}
      <span class="unbroken">#{lesson}</span>
    </>
  )
}

function FullScreenQr({ playable, url }: { playable: PlayableLesson; url: string }): VNode {
  return (
    <Dialog title={playable.lesson.title} size="full" class="full-screen-qr">
      <QrCode text={url} label="QR code of the lesson’s link" />
      <p>{playable.isReady ? <TypedAddress url={url} /> : 'Point your camera here to play'}</p>
    </Dialog>
  )
}

function ShareOptions({ library, playable, url }: LessonProps & { url: string }): VNode {
  const shell = useShell()
  const hasQrCode = fitsQrCode(url)
  return (
    <div class={hasQrCode ? 'share share-with-qr' : 'share'}>
      {hasQrCode ? (
        <div class="lx-stack">
          <QrCode text={url} label="QR code of the lesson’s link" />
          <Button
            variant="primary"
            icon={expandIcon}
            onClick={() => shell.dialogs.open(<FullScreenQr playable={playable} url={url} />)}
          >
            Show full screen
          </Button>
        </div>
      ) : (
        <Caution>
          <b>This lesson is too long for a QR code that scans.</b> Send the link or the file
          instead.
          {url.length > SAFE_LINK_LENGTH && ' Some programs cut long links; the file always works.'}
        </Caution>
      )}
      <div class="lx-stack">
        <h3>Send a link</h3>
        <SelectableText label="Link" text={url} />
        <div class="lx-row">
          <Button
            variant={hasQrCode ? 'plain' : 'primary'}
            icon={linkIcon}
            onClick={() => copyText(shell, url)}
          >
            Copy link
          </Button>
          {'share' in navigator && (
            <Button icon={shareIcon} onClick={() => shareText(shell, url)}>
              Send
            </Button>
          )}
          <PlayLink library={library} playable={playable} />
        </div>
        {playable.isReady ? (
          <>
            <h3>Or use paper</h3>
            <LinkButton icon={printIcon} href={hrefOf({ screen: 'worksheet', id: playable.id })}>
              Worksheet
            </LinkButton>
          </>
        ) : (
          <>
            <h3>Or send a file</h3>
            <p class="lx-note">
              Pupils open the game, then choose Lessons (the four squares) and “Open a lesson file”.
            </p>
            <ExportButton library={library} playable={playable} format="json">
              Save the file
            </ExportButton>
          </>
        )}
        <p class="lx-note">
          Each pupil ends with a short code. Collect the codes under Results.
          {!playable.isReady &&
            ' The link holds the lesson as it is now: share again after a change.'}
        </p>
      </div>
    </div>
  )
}

export function ShareDialog({ library, playable }: LessonProps): VNode {
  const url = useLessonUrl({ library, playable })
  return (
    <Dialog title={`Share “${playable.lesson.title}”`} size="wide">
      {THIS_COMPUTER.test(location.hostname) && (
        <Caution>
          <b>These links work on this computer only.</b> To reach pupils’ devices, open this page by
          the address that they will use.
        </Caution>
      )}
      {url && <ShareOptions library={library} playable={playable} url={url} />}
    </Dialog>
  )
}
