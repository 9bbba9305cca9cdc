import * as v from 'valibot'

/** Data that outlives the code which wrote it: a save or a link. */
export interface VersionedFormat<T> {
  version: number
  schema: v.GenericSchema<unknown, T>
  /** `migrations[n]` turns the data of version n into that of version n + 1. */
  migrations?: Readonly<Record<number, (data: unknown) => unknown>>
}

export interface Envelope {
  version: number
  data: unknown
}

export type Opened<T> =
  | { status: 'ok'; data: T }
  | { status: 'newer' }
  | { status: 'damaged'; reason: string }

/** A whole number from 0 upward. */
export const countSchema: v.GenericSchema<number> = v.pipe(
  v.number(),
  v.safeInteger(),
  v.minValue(0),
)

const envelopeSchema = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.unknown(),
})

/** Migrates and checks whatever `envelope` holds. It never throws. */
export function openEnvelope<T>(format: VersionedFormat<T>, envelope: unknown): Opened<T> {
  if (!v.is(envelopeSchema, envelope)) return { status: 'damaged', reason: 'It has no version.' }
  if (envelope.version > format.version) return { status: 'newer' }
  try {
    const data = v.parse(format.schema, migrate(format, envelope), { abortEarly: true })
    return { status: 'ok', data }
  } catch (error) {
    return { status: 'damaged', reason: error instanceof Error ? error.message : String(error) }
  }
}

function migrate(format: VersionedFormat<unknown>, envelope: Envelope): unknown {
  let { data } = envelope
  for (let version = envelope.version; version < format.version; version++) {
    const migration = format.migrations?.[version]
    if (!migration) throw new Error(`Version ${version} cannot be read.`)
    data = migration(data)
  }
  return data
}

/** `undefined` for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}
