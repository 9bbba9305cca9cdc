import type { Store } from '@lexicade/engine-core/store'
import { batch, computed, effect, untracked, type ReadonlySignal } from '@preact/signals'
import { appendCodes } from '../codes/merge-codes.ts'
import { createCodeReader, type CodesReading } from '../codes/read-codes.ts'
import type { Library } from '../library/library.ts'
import { ownVersions, readyVersions } from '../library/versions.ts'

export const MAX_CODES_LENGTH = 40_000

/** The codes that the teacher has entered, and the results that they give. */
export interface CodeBox {
  readonly text: ReadonlySignal<string>
  readonly reading: ReadonlySignal<CodesReading>
  readonly resultCount: ReadonlySignal<number>
  readonly hasCleared: ReadonlySignal<boolean>
  /** Returns false, and changes nothing, if the text would grow past the limit. */
  write(text: string): boolean
  clear(): void
  bringBack(): void
  deleteCleared(): void
}

const NO_RESULTS: CodesReading = { classes: [], problems: [], unnamed: [] }

export function createCodeBox(library: Library, onDelete?: () => void): CodeBox {
  const { codes, clearedCodes: cleared } = library
  const reader = computed(() => createCodeReader([...readyVersions(), ...ownVersions(library)]))
  const reading = computed(() => (codes.state.value ? reader.value(codes.state.value) : NO_RESULTS))

  // Tracking the number of items, not the items, saves parsing the codes at each key in an editor.
  effect(() => {
    if (codes.state.value === '' || library.items.size.value === 0) return
    untracked(() => {
      const ready = new Set(readyVersions())
      const marked = reading.value.classes.map(({ lesson }) => lesson)
      library.keepVersions(marked.filter((lesson) => !ready.has(lesson)))
    })
  })

  function move(from: Store<string>, to: Store<string>): void {
    let moved = ''
    batch(() => {
      from.update((text) => {
        moved = text
        return ''
      })
      to.update((text) => appendCodes(text, moved))
    })
  }

  return {
    reading,
    text: codes.state,
    resultCount: computed(() =>
      reading.value.classes.reduce((sum, { pupils }) => sum + pupils.length, 0),
    ),
    hasCleared: computed(() => cleared.state.value !== ''),
    write(text) {
      const fits = text.length <= Math.max(MAX_CODES_LENGTH, codes.state.peek().length)
      if (fits) codes.update(() => text)
      return fits
    },
    clear: () => move(codes, cleared),
    bringBack: () => move(cleared, codes),
    deleteCleared() {
      cleared.update(() => '')
      onDelete?.()
    },
  }
}
