import type { Store } from '@lexicade/engine-core/store'
import type { Shell } from '@lexicade/ui-kit/context'
import { withWords, type Library } from '../../rules/library/library.ts'
import type { RoundSession } from '../speller.ts'
import { libraryFormat } from './save.ts'

export interface OpenLibrary {
  save: Store<Library>
  /** Downloads a part once the page is ready. If that fails, play goes on without it. */
  loadLater<Part>(load: () => Promise<Part>, use: (part: Part) => unknown): void
}

/** Keeps every word from the first move on. What shows the library can therefore come later. */
export function openLibrary(
  shell: Pick<Shell, 'openSave' | 'ready'>,
  host: Pick<RoundSession, 'onEvent'>,
): OpenLibrary {
  const save = shell.openSave(libraryFormat)
  host.onEvent((event) => {
    if (event.type === 'ate') save.update((library) => withWords(library, [event.word]))
  })
  return { save, loadLater: (load, use) => void shell.ready.then(load).then(use, () => {}) }
}
