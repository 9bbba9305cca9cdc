import { focusStore, type Store } from '@lexicade/engine-core/store'
import type { Level } from '../content/level.ts'
import { firstAttempt, type Attempt } from '../rules/attempt.ts'
import type { Desk } from '../save.ts'
import { PHYSICS_VERSION } from '../sim/stage.ts'

const MOST_KEPT_ATTEMPTS = 20

/** The attempt at one level, as a store of its own. */
export function attemptStore(desk: Store<Desk>, key: string, level: Level): Store<Attempt> {
  const fresh = firstAttempt(level)

  function read({ attempts }: Desk): Attempt {
    const kept = attempts.find((each) => each.key === key)?.attempt ?? fresh
    if (kept.physics === PHYSICS_VERSION) return kept
    // Other physics would play these drops out differently, so only the line is worth keeping.
    const line = kept.status === 'ready' ? kept.line : kept.comeback
    return { ...fresh, line, failures: kept.failures }
  }

  function write(whole: Desk, attempt: Attempt): Desk {
    const others = whole.attempts.filter((each) => each.key !== key)
    return { ...whole, attempts: [...others, { key, attempt }].slice(-MOST_KEPT_ATTEMPTS) }
  }

  return focusStore(desk, read, write)
}
