import type { Shell } from '@lexicade/ui-kit/context'
import { isDailyDone } from '../rules/route.ts'
import type { Table } from '../table.ts'

/** Midnight never changes the open puzzle. It only says that another is there. */
export function tellOfNewDailies(
  { today, messages }: Pick<Shell, 'today' | 'messages'>,
  { progress }: Pick<Table, 'progress'>,
): void {
  const arrivedOn = today.peek()
  today.subscribe((date) => {
    const isNew = date > arrivedOn && !isDailyDone(progress.state.peek(), date)
    if (isNew) messages.toast('A new daily puzzle is ready')
  })
}
