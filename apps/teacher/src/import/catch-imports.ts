import type { ImportSource } from '@lexicade/ui-kit/reading'
import { isMaterialLink } from '@lexicade/word-data/material-link'

/** An address alone, or its fragment, that holds or names material. */
export const isLinkText = (text: string): boolean =>
  /^\s*(http|#)/.test(text) && isMaterialLink(text)

function isIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null
}

function showDropping(isOver: boolean): void {
  document.documentElement.toggleAttribute('data-dropping', isOver)
}

/**
 * Imports a file dropped anywhere on the page, and anything pasted outside a field, unless a screen
 * has taken it. A link is imported from the search box and the grid too.
 */
export function catchImports(onImport: (source: ImportSource) => void): void {
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    showDropping(true)
  })
  addEventListener('dragleave', ({ relatedTarget }) => {
    if (!relatedTarget) showDropping(false)
  })
  addEventListener('drop', (event) => {
    showDropping(false)
    const file = event.dataTransfer?.files[0]
    if (!file || event.defaultPrevented) return
    event.preventDefault()
    onImport(file)
  })
  addEventListener('paste', (event) => {
    // Excel puts a picture of the cells on the clipboard too, so text comes first.
    const source = event.clipboardData?.getData('text/plain') || event.clipboardData?.files[0]
    if (!source || event.defaultPrevented) return
    const isLink = typeof source === 'string' && isLinkText(source)
    if (isIn(event, 'input, textarea') && !(isLink && isIn(event, '.search, [data-row]'))) return
    event.preventDefault()
    onImport(source)
  })
}
