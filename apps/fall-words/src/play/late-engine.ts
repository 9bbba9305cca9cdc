import { signal, type ReadonlySignal } from '@preact/signals'
import type { Engine } from './round.ts'

export interface LateEngine {
  readonly engine: ReadonlySignal<Engine | undefined>
  load(): Promise<void>
}

export function createLateEngine(): LateEngine {
  const engine = signal<Engine | undefined>(undefined)
  return { engine, load: async () => void (engine.value = await import('../sim/replay.ts')) }
}
