import { localDate } from '@lexicade/engine-core/calendar'
import { InputError } from '@lexicade/engine-core/input-error'
import { decodeLink } from '@lexicade/engine-core/link'
import { MAX_PROGRESS_FILE_BYTES, progressLink } from '@lexicade/engine-core/transfer'
import type { Progress } from '@lexicade/engine-core/transfer'
import { addGames, progressFragment, readGames } from '@lexicade/ui-kit/all-progress'
import { readProgressFile } from '@lexicade/ui-kit/all-progress'
import type { Directory } from '@lexicade/ui-kit/directory'
import { downloadFile } from '@lexicade/ui-kit/download'
import { find } from './dom.ts'
import { offerText, showNotice } from './notice.ts'

async function tryOrExplain(work: () => unknown): Promise<void> {
  try {
    await work()
  } catch (error) {
    const message = error instanceof InputError ? error.message : 'This could not be read.'
    showNotice({ title: 'That did not work', message })
  }
}

function readProgress(): Progress {
  const others = readGames()
  if (Object.keys(others).length === 0) throw new InputError('There is no progress here to move.')
  return { app: SITE.id, saves: {}, others }
}

function saveFile(): void {
  const name = `games-progress-${localDate(new Date())}.json`
  downloadFile(name, JSON.stringify(readProgress()), 'application/json')
}

export function startMoveProgress(directory: Directory, onAdded: () => void): void {
  const section = find('#move')

  function add(progress: Progress): void {
    const message = addGames(progress, directory)
    onAdded()
    showNotice({ title: 'Your progress is here', message })
  }

  async function offerLink(): Promise<void> {
    const fragment = await progressFragment(readProgress())
    if (!fragment) throw new InputError('There is too much for a link. Save a file instead.')
    await offerText('Open this on another device', directory.portal + fragment)
  }

  /** Asks first: the link may be someone else's, and a merge cannot be taken apart again. */
  async function followLink(): Promise<void> {
    const { hash } = location
    if (!hash.startsWith('#progress=')) return
    history.replaceState(null, '', location.pathname + location.search)
    const progress = await decodeLink(progressLink, hash)
    showNotice({
      title: 'Add this progress?',
      message: 'This link comes from another device. The best of both is kept.',
      action: { label: 'Add progress', run: () => tryOrExplain(() => progress && add(progress)) },
    })
  }

  const input = find<HTMLInputElement>('input', section)
  async function openFile(): Promise<void> {
    const file = input.files?.[0]
    // Lets the same file be chosen again.
    input.value = ''
    if (file) add(await readProgressFile(file, MAX_PROGRESS_FILE_BYTES))
  }

  find('[name=link]', section).addEventListener('click', () => tryOrExplain(offerLink))
  find('[name=save]', section).addEventListener('click', () => tryOrExplain(saveFile))
  input.addEventListener('change', () => tryOrExplain(openFile))
  addEventListener('hashchange', () => tryOrExplain(followLink))
  void tryOrExplain(followLink)
}
