import * as v from 'valibot'
import { InputError } from './input-error.ts'
import type { LinkFormat } from './link.ts'
import type { Save } from './save.ts'
import { openEnvelope, parseJson, type VersionedFormat } from './versioned.ts'

/** The most that a progress link may expand to. */
export const MAX_PROGRESS_BYTES = 5_000_000

/**
 * A browser stores about five million characters, of up to three bytes each in a file. This leaves
 * room for several times that in work that could not be stored.
 */
export const MAX_PROGRESS_FILE_BYTES = 100_000_000

const progressSchema = v.object({
  app: v.string(),
  saves: v.record(v.string(), v.unknown()),
  /** The other games of its origin, with a list of copies for each save. Older versions skip it. */
  others: v.optional(v.record(v.string(), v.record(v.string(), v.array(v.unknown())))),
})

/** An app's saves on their way to another device. Each carries its own version. */
export type Progress = v.InferOutput<typeof progressSchema>

export const progressLink: LinkFormat<Progress> = {
  kind: 'progress',
  version: 1,
  schema: progressSchema,
  maxBytes: MAX_PROGRESS_BYTES,
}

const travels = (save: Save<unknown>): boolean => save.format.merge !== undefined

export function exportProgress(app: string, saves: readonly Save<unknown>[]): Progress {
  const entries = saves.filter(travels).map(({ format, state }) => {
    return [format.name, { version: format.version, data: state.peek() }]
  })
  return { app, saves: Object.fromEntries(entries) }
}

export function parseProgress(text: string): Progress {
  const progress = parseJson(text.trim())
  if (v.is(progressSchema, progress)) return progress
  throw new InputError('This is not a progress file, or part of it is missing.')
}

/** Merges every save, or throws an `InputError` and changes none. */
export function importProgress(
  app: string,
  saves: readonly Save<unknown>[],
  progress: Progress,
): void {
  if (progress.app !== app) {
    throw new InputError(`This progress belongs to another game (${progress.app.slice(0, 40)}).`)
  }
  const arriving = saves
    .filter((save) => travels(save) && Object.hasOwn(progress.saves, save.format.name))
    .map((save) => ({ save, data: openArrival(save.format, progress.saves[save.format.name]) }))
  if (arriving.length === 0) throw new InputError('This holds no progress for this page.')
  for (const { save, data } of arriving) save.mergeIn(data)
}

/** The data of one of a progress file's saves. It throws an `InputError` if that cannot be read. */
export function openArrival<T>(format: VersionedFormat<T>, envelope: unknown): T {
  const opened = openEnvelope(format, envelope)
  if (opened.status === 'ok') return opened.data
  throw new InputError(
    opened.status === 'newer'
      ? 'This progress comes from a newer version. Close the game, open it again and retry.'
      : 'This progress is damaged, so nothing was changed.',
  )
}
