import { isLink } from '@lexicade/engine-core/link'
import type { Shell } from '@lexicade/ui-kit/context'
import { resultLink } from '@lexicade/word-data/result'
import { OpenedLinkDialog } from '../collect/opened-link-dialog.tsx'
import { PasteDialog } from '../collect/paste-dialog.tsx'
import { isLinkText } from '../import/catch-imports.ts'
import { collect } from '../library/collect.ts'
import type { Library } from '../library/library.ts'
import { goTo, hrefOf, isInRecord, parseRoute } from '../navigation/route.ts'

export const isResultLink = (text: string): boolean => isLink(resultLink, text)

/** Collects the result in the address, then clears it, so that a reload does not repeat it. */
export async function openResultLink(
  library: Library,
  shell: Shell,
  fragment: string,
): Promise<void> {
  const url = new URL(fragment, location.href).href
  const tally = await collect(library, fragment)
  await library.records.flush()
  shell.navigation.replace(hrefOf({ screen: 'results' }))
  shell.dialogs.closeAll()
  shell.dialogs.open(<OpenedLinkDialog library={library} tally={tally} url={url} />)
}

/**
 * Collects whatever is dropped or pasted on the record's screens, and result links pasted on any.
 * Call it before `catchImports`, which takes the rest.
 */
export function catchResults(library: Library, { dialogs }: Shell): void {
  function take(event: Event, data: DataTransfer | null): void {
    const route = parseRoute(location.hash)
    const text = data?.getData('text/plain') ?? ''
    const isTyping = event.target instanceof Element && event.target.matches('input, textarea')
    const files = [...(data?.files ?? [])]
    const isText = text !== '' && (event.type === 'paste' || files.length === 0)
    if (isText ? isTyping || isLinkText(text) : files.length === 0) return
    if (!isInRecord(route) && !isResultLink(text)) return
    event.preventDefault()
    const isOfClass =
      (route.screen === 'class' || route.screen === 'report') && library.classes.get(route.id)
    dialogs.closeAll()
    if (!isInRecord(route)) goTo({ screen: 'results' })
    const props = { library, classId: isOfClass ? route.id : undefined }
    dialogs.open(<PasteDialog {...props} sources={isText ? [text] : files} />)
  }
  addEventListener(
    'dragover',
    (event) => isInRecord(parseRoute(location.hash)) && event.preventDefault(),
  )
  addEventListener('drop', (event) => take(event, event.dataTransfer))
  addEventListener('paste', (event) => take(event, event.clipboardData))
}
