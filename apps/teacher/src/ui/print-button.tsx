import { Button } from '@lexicade/ui-kit/button'
import type { VNode } from 'preact'
import { printIcon } from './icons.ts'

/** Pictures below the fold have not downloaded yet, and some browsers would print without them. */
async function printWithPictures(): Promise<void> {
  const pictures = [...document.querySelectorAll<HTMLImageElement>('main img')]
  for (const picture of pictures) picture.loading = 'eager'
  await Promise.allSettled(pictures.map((picture) => picture.decode()))
  print()
}

export function PrintButton({ variant }: { variant?: 'primary' }): VNode {
  return (
    <Button variant={variant} icon={printIcon} onClick={printWithPictures}>
      Print
    </Button>
  )
}
