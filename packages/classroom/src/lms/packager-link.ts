import { DownloadError } from '@lexicade/engine-core/download-error'
import { InputError } from '@lexicade/engine-core/input-error'
import { listen } from '@lexicade/engine-core/listen'
import { downloadFile } from '@lexicade/ui-kit/download'
import { fileStemOf } from '@lexicade/ui-kit/file-name'
import type { Material } from '@lexicade/word-data/material'
import type { RunOptions } from '@lexicade/word-data/run-options'
import { PACKAGE_FRAGMENT } from '../material/route.ts'
import { fetchBytes } from './fetch-bytes.ts'
import type { FilesMessage, SiteFiles } from './package-files.ts'

const CLOSED_CHECK_MS = 500

/** The game may be on another origin, which the security policy forbids fetching, so it sends them from a window. */
function askForFiles(gameUrl: string): Promise<SiteFiles> {
  const game = open(gameUrl + PACKAGE_FRAGMENT, '_blank', 'popup,width=420,height=320')
  if (!game)
    throw new InputError(
      'The browser blocked the window that fetches the game. Allow pop-ups for this site.',
    )
  return new Promise((resolve, reject) => {
    function settle(files?: SiteFiles): void {
      stopListening()
      clearInterval(watch)
      game?.close()
      if (files) resolve(files)
      else reject(new DownloadError('The game’s files did not arrive.'))
    }
    const watch = setInterval(() => game.closed && settle(), CLOSED_CHECK_MS)
    const stopListening = listen(window, 'message', ({ source, origin, data }) => {
      const isAnswer = source === game && origin === new URL(gameUrl, location.href).origin
      if (isAnswer && data?.type === 'lexicade:files') settle((data as FilesMessage).files)
    })
  })
}

/**
 * Downloads a SCORM package of the game at `gameUrl`. Call it straight from a press, through
 * `tryOrExplain`, on a site that has the pictures of words.
 */
export async function openPackager(
  gameUrl: string,
  material: Material,
  options: RunOptions = {},
): Promise<void> {
  const [game, { writeScormPackage }] = await Promise.all([
    askForFiles(gameUrl),
    import('./scorm-package.ts'),
  ])
  const zip = await writeScormPackage({ material, options, game, readPicture: fetchBytes })
  downloadFile(`${fileStemOf(material.title)}-scorm.zip`, zip, 'application/zip')
}
