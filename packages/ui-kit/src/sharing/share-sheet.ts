/** `false` where the browser has no share sheet, or refuses it. */
export async function triedShareSheet(text: string): Promise<boolean> {
  try {
    await navigator.share({ text })
    return true
  } catch (error) {
    // The player closed the sheet, which is an answer.
    return error instanceof DOMException && error.name === 'AbortError'
  }
}
