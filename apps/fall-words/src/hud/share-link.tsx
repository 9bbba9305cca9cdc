import type { Shell } from '@lexicade/ui-kit/context'

/** Offers this site's address with `fragment`. The QR library loads only now. */
export async function shareLink(
  shell: Pick<Shell, 'dialogs' | 'urlOf'>,
  title: string,
  fragment: string,
): Promise<void> {
  const { LinkDialog } = await import('@lexicade/ui-kit/link-dialog')
  shell.dialogs.open(<LinkDialog title={title} url={shell.urlOf(`./${fragment}`)} />)
}
