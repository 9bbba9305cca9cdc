import { openPackager } from '@lexicade/classroom/packager-link'
import { Button, LinkButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { copyIcon, linkIcon, shareIcon } from '@lexicade/ui-kit/icons'
import { fitsQrCode } from '@lexicade/ui-kit/qr-code'
import { copyText, SelectableText, shareText } from '@lexicade/ui-kit/share'
import type { Material } from '@lexicade/word-data/material'
import type { RunOptions } from '@lexicade/word-data/run-options'
import type { VNode } from 'preact'
import { classroomUrl, embedSnippet, MAX_CLASSROOM_LINK } from './outlets.ts'
import { PlayLink } from './play-link.tsx'

interface LinkSectionProps {
  material: Material
  /** The address of the game, or of the page of several. */
  site: string
  /** The fragment, with its options. */
  link: string
  options: RunOptions
}

function EmbedDialog({ snippet }: { snippet: string }): VNode {
  const shell = useShell()
  const copy = (
    <Button variant="primary" icon={copyIcon} onClick={() => copyText(shell, snippet)}>
      Copy the HTML
    </Button>
  )
  return (
    <Dialog title="Embed in a page" size="wide" actions={copy}>
      <p>Paste this into the HTML of your blog, school site or course page.</p>
      <SelectableText label="HTML" text={snippet} />
      <p class="lx-note">Some browsers forget a framed game’s progress after the visit.</p>
    </Dialog>
  )
}

export function LinkSection({ material, site, link, options }: LinkSectionProps): VNode {
  const shell = useShell()
  const url = site + link
  const embed = (): void =>
    shell.dialogs.open(<EmbedDialog snippet={embedSnippet(url, material.title)} />)
  return (
    <>
      <SelectableText label="Link" text={url} />
      <div class="lx-row">
        <Button
          variant={fitsQrCode(url) ? 'plain' : 'primary'}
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
        <PlayLink material={material} site={site} fragment={link} />
      </div>
      <div class="outlets">
        {url.length <= MAX_CLASSROOM_LINK && (
          <LinkButton variant="quiet" href={classroomUrl(url, material.title)} target="_blank">
            Google Classroom
          </LinkButton>
        )}
        <Button variant="quiet" onClick={embed}>
          Embed
        </Button>
        {!options.games && (
          <Button
            variant="quiet"
            onClick={() => shell.tryOrExplain(() => openPackager(site, material, options))}
          >
            Download for Moodle or Canvas
          </Button>
        )}
      </div>
    </>
  )
}
