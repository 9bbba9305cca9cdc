import type { Store } from '@lexicade/engine-core/store'
import { computed, effect, untracked, type ReadonlySignal } from '@preact/signals'
import type { Library } from '../library.ts'
import { appendCodes } from './merge-codes.ts'
import { createCodeReader, type CodesReading } from './read-codes.ts'

export const MAX_CODES_LENGTH = 40_000

/** The codes that the teacher has entered, and the results that they give. */
export interface CodeBox {
  readonly text: ReadonlySignal<string>
  readonly reading: ReadonlySignal<CodesReading>
  readonly hasCleared: ReadonlySignal<boolean>
  /** Refuses, whole, a change that would grow the text past the limit. */
  write(text: string): boolean
  clear(): void
  bringBack(): void
  deleteCleared(): void
}

const NO_RESULTS: CodesReading = { classes: [], problems: [], unnamed: [] }

export function createCodeBox(
  library: Pick<Library, 'everPlayable' | 'rememberMarked'>,
  codes: Store<string>,
  cleared: Store<string>,
): CodeBox {
  const reader = computed(() => createCodeReader(library.everPlayable.value))
  const reading = computed(() => (codes.state.value ? reader.value(codes.state.value) : NO_RESULTS))

  // It follows the codes alone, so that typing in the editor does not read them all again.
  effect(() => {
    if (codes.state.value === '') return
    untracked(() => library.rememberMarked(reading.value.classes.map(({ lesson }) => lesson)))
  })

  /** Adds before it takes away, so that no failure in between can lose the text. */
  function move(from: Store<string>, to: Store<string>): void {
    const moved = from.state.peek()
    to.update((text) => appendCodes(text, moved))
    from.update((text) => (text === moved ? '' : text))
  }

  return {
    reading,
    text: codes.state,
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
