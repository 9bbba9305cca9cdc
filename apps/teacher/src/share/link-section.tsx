import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { linkIcon, shareIcon } from '@lexicade/ui-kit/icons'
import { copyText, SelectableText, shareText } from '@lexicade/ui-kit/share'
import type { Material } from '@lexicade/word-data/material'
import type { VNode } from 'preact'
import { playUrl } from '../navigation/sites.ts'
import { PlayLink } from './play-link.tsx'

interface LinkSectionProps {
  material: Material
  fragment: string
  /** The link is the main way to share, as there is no QR code. */
  isPrimary: boolean
}

export function LinkSection({ material, fragment, isPrimary }: LinkSectionProps): VNode {
  const shell = useShell()
  const url = playUrl(fragment)
  return (
    <>
      <h3>Send a link</h3>
      <SelectableText label="Link" text={url} />
      <div class="lx-row">
        <Button
          variant={isPrimary ? 'primary' : 'plain'}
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
        <PlayLink material={material} fragment={fragment} />
      </div>
    </>
  )
}
