import { DownloadError } from '@lexicade/engine-core/download-error'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { downloadJson } from '@lexicade/ui-kit/download-json'
import { EntryButton } from '@lexicade/ui-kit/entry-button'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { HOSTED_LINKS_FILE, readHosting } from './hosting.ts'
import './hosted-section.css'

/** More would push the game's own entries off a phone's screen. */
const FIRST_SHOWN = 6

/** For a game's menu: the host's name, and all of the host's own content that the game can play. */
export function HostedSection(): VNode | null {
  const { dialogs, tryOrExplain, urlOf } = useShell()
  const [isWhole, setWhole] = useState(false)
  const { name, logo, content = [] } = readHosting()
  if (!name) return null

  async function open(address: string): Promise<void> {
    const asked = dialogs.stack.peek()
    const links = await downloadJson<Record<string, string>>(urlOf(HOSTED_LINKS_FILE))
    const fragment = links[address]
    // The host has taken it away since this page was loaded.
    if (!fragment) throw new DownloadError(`${address} is no longer here.`)
    if (dialogs.stack.peek() !== asked) return
    dialogs.closeAll()
    location.assign(fragment)
  }

  const shown = isWhole ? content : content.slice(0, FIRST_SHOWN)
  return (
    <section class="hosted lx-not-in-package">
      <h3 class="nameplate">
        {logo && <img src={urlOf(logo)} alt="" />}
        <bdi>{name}</bdi>
      </h3>
      {shown.map(({ address, title, note }) => (
        <EntryButton
          key={address}
          name={title}
          note={note}
          onClick={() => tryOrExplain(() => open(address))}
        />
      ))}
      {shown.length < content.length && (
        <Button variant="quiet" onClick={() => setWhole(true)}>
          Show all {content.length}
        </Button>
      )}
    </section>
  )
}
