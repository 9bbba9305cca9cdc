/** A chosen file, or pasted text. */
export type ImportSource = File | string

function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.closest('input, textarea') !== null
}

function showDropping(isOver: boolean): void {
  document.documentElement.toggleAttribute('data-dropping', isOver)
}

/** Imports a file dropped anywhere on the page, and anything pasted outside a field. */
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
    if (!file) return
    event.preventDefault()
    onImport(file)
  })
  addEventListener('paste', (event) => {
    // Excel puts a picture of the cells on the clipboard too, so text comes first.
    const source = event.clipboardData?.getData('text/plain') || event.clipboardData?.files[0]
    if (!source || isTyping(event)) return
    event.preventDefault()
    onImport(source)
  })
}
