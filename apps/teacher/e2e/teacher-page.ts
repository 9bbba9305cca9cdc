import { readFile } from 'node:fs/promises'
import { readMaterialLink } from '@lexicade/word-data/material-link'

export const PAGE = 'wordwalk/teacher/'

export const button = (page, name) => page.getByRole('button', { name, exact: true }).last()
export const field = (page, name) => page.getByRole('textbox', { name, exact: true })
export const dialog = (page) => page.getByRole('dialog').last()

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()])
  return {
    name: file.suggestedFilename(),
    mimeType: 'text/plain',
    buffer: await readFile(await file.path()),
  }
}

export async function sharedLesson(page) {
  return (await readMaterialLink(await field(page, 'Link').inputValue())).lesson
}
