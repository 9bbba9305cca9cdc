import { downloadJson } from '@lexicade/ui-kit/download-json'
import { signal, type ReadonlySignal } from '@preact/signals'
import type { FontData } from 'three/addons/loaders/FontLoader.js'
import accentedUrl from 'typeface:accented'
import plainUrl from 'typeface:plain'
import { ACCENTED_CHARACTERS } from './characters.ts'

export interface Typeface {
  /** The outlines that have arrived so far. */
  data: ReadonlySignal<FontData>
  /** Fetches the accents, if `capitals` has any. Until they arrive, if they ever do, they are painted flat. */
  prepare(capitals: string): Promise<void>
}

export async function loadTypeface(): Promise<Typeface> {
  const plain = await downloadJson<FontData>(plainUrl)
  const data = signal(plain)
  return {
    data,
    async prepare(capitals) {
      const needsAccents = [...capitals].some((each) => ACCENTED_CHARACTERS.includes(each))
      if (!needsAccents || data.peek() !== plain) return
      const accented = await downloadJson<FontData>(accentedUrl).catch(() => undefined)
      if (accented) data.value = { ...plain, glyphs: { ...plain.glyphs, ...accented.glyphs } }
    },
  }
}
