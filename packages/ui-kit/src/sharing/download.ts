/** Some browsers read the address only after their "Save as" box has closed. */
const ADDRESS_LIFETIME_MS = 60_000

export function downloadFile(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFETIME_MS)
}
