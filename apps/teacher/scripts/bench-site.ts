import { join } from 'node:path'
import { BROWSER_FLAGS, findBrowser } from '@lexicade/config/find-browser'
import { hostFolders } from '@lexicade/config/static-host'
import { chromium, type Page } from '@playwright/test'

const host = await hostFolders({ '/': join(import.meta.dirname, '../dist') })
const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS })

/** The built site at `fragment`, with the backup restored, in a browser profile of its own. */
export async function openWith(buffer: Buffer, fragment: string): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 1366, height: 650 },
    serviceWorkers: 'block',
  })
  await page.goto(host.origin)
  await page.getByRole('button', { name: 'Restore or move my work' }).click()
  const file = { name: 'backup.json', mimeType: 'application/json', buffer }
  await page.getByLabel('Open a backup file').setInputFiles(file)
  await page.getByText('Backup added').waitFor()
  await page.goto(`${host.origin}/${fragment}`)
  return page
}

export async function closeSite(): Promise<void> {
  await browser.close()
  host.close()
}
