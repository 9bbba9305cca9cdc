import type { Summary } from '@lexicade/engine-core/summary'
import { LEVELS } from './content/levels.ts'
import type { Desk } from './save.ts'

/** What the portal shows on this game's card. */
export function summarise({ levelId }: Desk): Summary {
  const index = LEVELS.findIndex(({ id }) => id === levelId)
  return index < 0 ? {} : { resume: `Level ${index + 1}` }
}
