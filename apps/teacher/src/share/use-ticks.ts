import type { Store } from '@lexicade/engine-core/store'
import { useShell } from '@lexicade/ui-kit/context'
import { ticksFormat, ticksOf, withTicks, type Ticks } from './ticks.ts'

/** Opened once, when the first item is shared. */
let opened: Store<ReturnType<typeof ticksFormat.initial>> | undefined

export function useTicks(id: string): [Ticks, (change: Partial<Ticks>) => void] {
  const { openSave } = useShell()
  const save = (opened ??= openSave(ticksFormat))
  return [
    ticksOf(save.state.value, id),
    (change) => save.update((all) => withTicks(all, id, change)),
  ]
}
