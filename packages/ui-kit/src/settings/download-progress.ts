import { exportProgress } from '@lexicade/engine-core/transfer'
import { downloadFile } from '../sharing/download.ts'
import type { Shell } from '../shell/context.ts'

/** Saves a progress file of what the page holds now, whether or not that is stored. */
export function downloadProgress({
  site,
  saves,
  today,
}: Pick<Shell, 'site' | 'saves' | 'today'>): void {
  const text = JSON.stringify(exportProgress(site.id, saves))
  downloadFile(`${site.id}-progress-${today.peek()}.json`, text, 'application/json')
}
