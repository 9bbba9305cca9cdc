import { downloadJson } from '@lexicade/ui-kit/download-json'
import { loadLettering } from '@lexicade/ui-kit/lettering'
import type { FontData } from 'three/addons/loaders/FontLoader.js'
import accentedUrl from 'typeface:accented'
import plainUrl from 'typeface:plain'
import { ACCENTED_CHARACTERS, asLettering } from './characters.ts'

export interface Typeface {
  /** The outlines that have arrived so far. */
  data(): FontData | undefined
  /** Fetches what `text` needs. Accents that fail to arrive are painted flat instead. */
  prepare(text: string): Promise<void>
}

export function createTypeface(): Typeface {
  const plain = downloadJson<FontData>(plainUrl)
  let data: FontData | undefined
  let hasAccents = false

  async function addOutlines(text: string): Promise<void> {
    const base = await plain
    data ??= base
    if (hasAccents || ![...text].some((each) => ACCENTED_CHARACTERS.includes(each))) return
    const accented = await downloadJson<FontData>(accentedUrl).catch(() => undefined)
    hasAccents = accented !== undefined
    data = { ...base, glyphs: { ...base.glyphs, ...accented?.glyphs } }
  }

  return {
    data: () => data,
    async prepare(text) {
      const capitals = asLettering(text)
      await Promise.all([addOutlines(capitals), loadLettering(capitals)])
    },
  }
}
