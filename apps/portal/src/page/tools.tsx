import { Icon } from '@lexicade/ui-kit/icon'
import { downloadIcon, linkIcon, uploadIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { cloudIcon } from './icons.ts'

/** Both need the script, which shows them. */
export function Tools(): VNode {
  return (
    <div class="tools" hidden>
      <section id="offline">
        <h2>Play with no connection</h2>
        <p role="status" data-slot="status" />
        <progress aria-label="Downloading the games" hidden />
        <button type="button" class="button button-primary">
          <Icon path={cloudIcon} />
          Keep all games offline
        </button>
      </section>
      <section id="move">
        <h2>Move my progress</h2>
        <p>One link or file takes every game to another device. The best of both is kept.</p>
        <div class="lx-row">
          <button type="button" class="button" name="link">
            <Icon path={linkIcon} />
            Get a link
          </button>
          <button type="button" class="button" name="save">
            <Icon path={downloadIcon} />
            Save a file
          </button>
          <label class="button">
            <Icon path={uploadIcon} />
            Open a progress file
            <input type="file" class="visually-hidden" accept=".json" />
          </label>
        </div>
      </section>
    </div>
  )
}
