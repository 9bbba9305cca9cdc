import type { Shell } from '../shell/context.ts'

interface LinkOffer {
  title: string
  /** What follows the site's address, from its `#` on. */
  fragment: string | Promise<string>
  note?: string
}

/** Shows a link to this site in a `LinkDialog`, which downloads only now, with its QR library. */
export function offerLink(
  { dialogs, urlOf }: Pick<Shell, 'dialogs' | 'urlOf'>,
  { title, fragment, note }: LinkOffer,
): Promise<void> {
  return dialogs.openLoaded(async () => {
    const [{ LinkDialog }, path] = await Promise.all([import('./link-dialog.tsx'), fragment])
    return (
      <LinkDialog title={title} url={urlOf(path)}>
        {note && <p class="lx-note">{note}</p>}
      </LinkDialog>
    )
  })
}
