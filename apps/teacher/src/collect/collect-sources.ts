import { InputError } from '@lexicade/engine-core/input-error'
import { MAX_FILE_BYTES, MAX_TEXT_LENGTH, megabytes } from '@lexicade/word-data/file-limits'
import { collect, type Tally } from '../library/collect.ts'
import type { Library } from '../library/library.ts'
import { loadQrReader } from './qr-reader.ts'

export const EMPTY_TALLY: Tally = { added: [], repeated: [], unread: [] }

export const addTallies = (first: Tally, second: Tally): Tally => ({
  added: [...first.added, ...second.added],
  repeated: [...first.repeated, ...second.repeated],
  unread: [...first.unread, ...second.unread],
})

export const isEmptyTally = ({ added, repeated, unread }: Tally): boolean =>
  added.length + repeated.length + unread.length === 0

async function readPhoto(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES)
    throw new InputError(`is larger than ${megabytes(MAX_FILE_BYTES)}.`)
  const read = await loadQrReader()
  const photo = await createImageBitmap(file).catch((cause: unknown) => {
    throw new InputError('is not a picture that this browser can open.', { cause })
  })
  const texts = await read(photo).finally(() => photo.close())
  if (texts.length === 0) throw new InputError('shows no QR code that can be read.')
  return texts.join('\n\n')
}

async function textOf(source: string | File): Promise<string> {
  if (typeof source !== 'string' && source.type.startsWith('image/')) return readPhoto(source)
  const size = typeof source === 'string' ? source.length : source.size
  if (size > MAX_TEXT_LENGTH) throw new InputError(`is larger than ${megabytes(MAX_TEXT_LENGTH)}.`)
  return typeof source === 'string' ? source : source.text()
}

/** Collects from pasted text, text files and photos. One that gives nothing is named, with why. */
export async function collectSources(
  library: Library,
  sources: readonly (string | File)[],
  classId?: string,
): Promise<Tally> {
  let total = EMPTY_TALLY
  for (const source of sources) {
    const isText = typeof source === 'string'
    try {
      const tally = await collect(library, await textOf(source), classId)
      const advice = isText ? '' : ' Photos, text and CSV files can be read. Save text as UTF-8.'
      if (isEmptyTally(tally)) throw new InputError(`holds no result link or code.${advice}`)
      total = addTallies(total, tally)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      const problem = `${isText ? 'The text' : `“${source.name}”`} ${error.message}`
      total = addTallies(total, { ...EMPTY_TALLY, unread: [{ text: '', problem }] })
    }
  }
  return total
}
