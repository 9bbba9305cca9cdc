import { readFile } from 'node:fs/promises'
import { expect } from '@lexicade/config/e2e'
import { readMaterialLink } from '@lexicade/word-data/material-link'

export const PAGE = 'teacher/'

export const button = (page, name) => page.getByRole('button', { name, exact: true }).last()
export const field = (page, name) => page.getByRole('textbox', { name, exact: true })
export const cell = (page, name) => page.getByLabel(name, { exact: true })
export const dialog = (page) => page.getByRole('dialog').last()
export const mine = (page) =>
  page.getByRole('region', { name: 'My material' }).locator('.card-name b')

export const openCard = (page, title) =>
  page
    .locator('.card-name', { has: page.getByText(title, { exact: true }) })
    .first()
    .click()

export const textFile = (name, text) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
})

export const listOf = (title, ...terms) => ({
  title,
  lang: 'en',
  entries: terms.map((term) => ({ term })),
})

export function backupOf(drafts) {
  const items = drafts.map((draft, at) => ({ id: `list-${at}`, editedAt: at, draft }))
  const data = { items, pictures: [], versions: [], codes: '', clearedCodes: '' }
  return textFile(
    'backup.json',
    JSON.stringify({ app: 'teacher', saves: { library: { version: 1, data } } }),
  )
}

export async function chooseBackup(page, file) {
  await button(page, 'Restore or move my work').click()
  await page.getByLabel('Open a backup file').setInputFiles(file)
}

export async function restore(page, file) {
  await chooseBackup(page, file)
  await expect(dialog(page).getByText('Backup added')).toBeVisible()
  await page.keyboard.press('Escape')
}

export async function paste(page, text) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text)
  await page.keyboard.press('ControlOrMeta+v')
}

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()])
  return textFile(file.suggestedFilename(), await readFile(await file.path()))
}

/** What WordWalk's link holds, in the Share dialog that is open. */
export async function sharedMaterial(page) {
  const tryIt = page.locator('.share-dialog a[href]', { hasText: 'Try it' }).first()
  return (await readMaterialLink(await tryIt.getAttribute('href'))).material
}

/** Gives the counts of what was added, repeated and unreadable. */
export const tally = (page) => dialog(page).locator('.tally dd')

export async function addResults(page, text) {
  await page.getByRole('link', { name: 'Results' }).first().click()
  await button(page, 'Add results').click()
  await page.getByRole('textbox').fill(text)
  await button(page, 'Add').click()
  await button(page, 'Done').click()
}

export const openReport = (page, title) => page.locator('.rows a', { hasText: title }).click()

/** Each reads as the name, then the first and the best score. */
export const reportRows = (page) => page.locator('.mark-grid tbody tr')
