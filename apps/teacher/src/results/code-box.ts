import type { Store } from '@lexicade/engine-core/store'
import { batch, computed, effect, untracked, type ReadonlySignal } from '@preact/signals'
import type { Library } from '../library.ts'
import { appendCodes } from './merge-codes.ts'
import { createCodeReader, type CodesReading } from './read-codes.ts'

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

export function createCodeBox(
  library: Pick<Library, 'mine' | 'allVersions' | 'rememberMarked'>,
  codes: Store<string>,
  cleared: Store<string>,
): CodeBox {
  const reader = computed(() => createCodeReader(library.allVersions.value))
  const reading = computed(() => (codes.state.value ? reader.value(codes.state.value) : NO_RESULTS))

  // Tracking this count, not the lessons, saves parsing the codes at each keystroke in the editor.
  const versions = computed(() =>
    library.mine.value.reduce((sum, { shared }) => sum + 1 + shared.length, 0),
  )
  effect(() => {
    if (codes.state.value === '' || versions.value === 0) return
    untracked(() => library.rememberMarked(reading.value.classes.map(({ lesson }) => lesson)))
  })

  /** Empties `from` before writing `to`, in one batch, so that the move works when storage is full. */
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
    deleteCleared: () => cleared.update(() => ''),
  }
}
