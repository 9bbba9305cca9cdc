import { exportProgress, type Progress } from '@lexicade/engine-core/transfer'
import { downloadFile } from '../sharing/download.ts'
import type { Shell } from '../shell/context.ts'

type Page = Pick<Shell, 'site' | 'saves' | 'today'> & Partial<Pick<Shell, 'transfer'>>

/** What the page holds now, whether or not that is stored. */
export function readProgress({ site, saves, transfer }: Page): Progress {
  return transfer?.source?.read() ?? exportProgress(site.id, saves)
}

export function downloadProgress(page: Page, progress = readProgress(page)): void {
  const name = `${page.site.id}-${page.transfer?.noun ?? 'progress'}-${page.today.peek()}.json`
  downloadFile(name, JSON.stringify(progress), 'application/json')
}
