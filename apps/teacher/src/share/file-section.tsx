import { LinkButton } from '@lexicade/ui-kit/button'
import type { VNode } from 'preact'
import { hrefOf } from '../navigation/route.ts'
import { printIcon } from '../ui/icons.ts'
import { ExportButton } from './export-button.tsx'
import type { ShareProps } from './play-link.tsx'

export function FileSection(props: ShareProps): VNode {
  return (
    <div class="tool-grid file-tools">
      <LinkButton icon={printIcon} href={hrefOf({ screen: 'worksheet', id: props.playable.id })}>
        Worksheet
      </LinkButton>
      <ExportButton {...props} format="json">
        Save the file
      </ExportButton>
      <ExportButton {...props} format="csv">
        Save CSV
      </ExportButton>
    </div>
  )
}
