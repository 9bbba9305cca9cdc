import type { Store } from '@lexicade/engine-core/store'
import { useShell } from '@lexicade/ui-kit/context'
import type { ReadonlySignal } from '@preact/signals'
import { useMemo } from 'preact/hooks'
import { libraryFormat } from '../../play/library/save.ts'
import { watchStanding, type Saves } from '../../play/library/standing.ts'
import type { Library } from '../../rules/library/library.ts'
import type { Standing } from '../../rules/library/standing.ts'

export const useStanding = (saves: Saves): ReadonlySignal<Standing> =>
  useMemo(() => watchStanding(saves), [saves.library])

/** The library's save, for a meaning that any dialog may show without being handed the game. */
export function useLibrary(): Store<Library> {
  const save = useShell().saves.find(({ format }) => format.name === libraryFormat.name)
  if (!save) throw new Error('The library is not open.')
  return save as Store<Library>
}
