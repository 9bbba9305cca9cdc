import { Button, LinkButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { editIcon, playIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { makerPath } from '../address.ts'
import { placeAfter } from '../rules/route.ts'
import type { Table } from '../table.ts'
import { nameOf } from '../wording.ts'

export function BackToMaker({ variant }: { variant?: 'primary' }): VNode {
  return (
    <LinkButton variant={variant} icon={editIcon} href={useShell().urlOf(makerPath())}>
      <span class="visually-hidden">Back to the </span>Maker
    </LinkButton>
  )
}

/** The way on from a finished puzzle. */
export function NextButton({ table }: { table: Table }): VNode {
  const { dialogs, today } = useShell()
  const { place } = table.round.value
  if (place.mode === 'shared' && place.isTrial) return <BackToMaker variant="primary" />
  const next = placeAfter(place, table.progress.state.value, today.value)
  function go(): void {
    dialogs.closeAll()
    void table.open(next)
  }
  return (
    <Button variant="primary" icon={playIcon} onClick={go}>
      <span class="visually-hidden">Next: </span>
      {next.mode === 'daily' ? 'Today’s' : nameOf(next)}
    </Button>
  )
}
