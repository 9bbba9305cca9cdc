import { TIERS } from '@lexicade/engine-core/quality'
import type { SaveFormat } from '@lexicade/engine-core/save'
import * as v from 'valibot'

const levelSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(1))

const settingsSchema = v.object({
  music: levelSchema,
  effects: levelSchema,
  muted: v.boolean(),
  quality: v.picklist(['auto', ...TIERS]),
  reduceMotion: v.boolean(),
})

export type Settings = v.InferOutput<typeof settingsSchema>

/** These suit one device, so they have no merge and do not travel with progress. */
export const settingsFormat: SaveFormat<Settings> = {
  name: 'settings',
  version: 1,
  schema: settingsSchema,
  initial: () => ({ music: 0.7, effects: 0.9, muted: false, quality: 'auto', reduceMotion: false }),
}
