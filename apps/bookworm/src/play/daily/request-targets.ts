import type { IsoDate } from '@lexicade/engine-core/calendar'
import type { Store } from '@lexicade/engine-core/store'
import type { Targets } from '../../rules/daily/medals.ts'
import { FIRST_TWIST_DAILY } from '../../rules/start.ts'
import type { TargetsByDate } from './save.ts'

const queued = new Set<IsoDate>()
let queue = Promise.resolve()

function askWorker(date: IsoDate): Promise<Targets | undefined> {
  const worker = new Worker(new URL('./targets-worker.ts', import.meta.url), { type: 'module' })
  return new Promise<Targets | undefined>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data)
    worker.onerror = () => resolve(undefined)
    worker.postMessage(date)
  }).finally(() => worker.terminate())
}

/**
 * Saves a date's targets, if it has any and they are not known. The bots play in a worker, one date at a time. After a
 * failed download, the next call tries again.
 */
export function requestTargets(save: Store<TargetsByDate>, date: IsoDate): void {
  if (date < FIRST_TWIST_DAILY || queued.has(date) || date in save.state.peek()) return
  queued.add(date)
  queue = queue.then(async () => {
    const targets = await askWorker(date)
    if (targets) save.update((known) => ({ ...known, [date]: targets }))
    queued.delete(date)
  })
}
