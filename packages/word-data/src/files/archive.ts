import { Unzip, UnzipInflate } from 'fflate'
import { MAX_WORKBOOK_BYTES, pastSize, ReadError } from './file-limits.ts'

export interface Archive {
  names: string[]
  /** The text of each XML part, by its path. Pictures and other parts are never unpacked. */
  parts: Map<string, string>
}

/** Deflate expands about a thousandfold at most, so one chunk cannot overshoot the limit by much. */
const CHUNK_BYTES = 8192
const SAVE_AS_TABLE = 'Save it as .xlsx or CSV, or copy its cells and paste them.'
const COPY_TEXT = 'Copy its text and paste that.'

/** Other kinds of zip file, each known by the name of a part. */
const OTHER_KINDS: [RegExp, string][] = [
  [
    /^h5p\.json$/,
    'This is an H5P activity, which cannot be read. Copy its questions and paste them.',
  ],
  [/^ppt\//, `This is a PowerPoint presentation, which cannot be read. ${COPY_TEXT}`],
  [
    /^collection\.anki2/,
    'This is an Anki package. In Anki, export the deck as “Notes in Plain Text”.',
  ],
  [/^xl\/workbook\.bin$/, `This is a binary Excel workbook (.xlsb). ${SAVE_AS_TABLE}`],
  [
    /^Index\/Document\.iwa$/,
    'This is a Numbers, Pages or Keynote file. Export it to Excel or Word, or copy and paste from it.',
  ],
  [
    /^imsmanifest\.xml$/,
    'This is a SCORM or QTI package, which cannot be read. Export the questions as CSV, GIFT or Moodle XML.',
  ],
]

/** An OpenDocument file's manifest states its kind. */
const OPEN_DOCUMENT_KINDS: Record<string, string> = {
  spreadsheet: `This is an OpenDocument spreadsheet (.ods). ${SAVE_AS_TABLE}`,
  text: 'This is an OpenDocument text (.odt). Save it as .docx, or copy its text and paste that.',
  presentation: `This is an OpenDocument presentation (.odp). ${COPY_TEXT}`,
}

/** Counts the bytes that really come out, as the sizes that an archive declares can be false. */
export function unpack(bytes: Uint8Array): Archive {
  const archive: Archive = { names: [], parts: new Map() }
  let unpacked = 0
  const unzip = new Unzip((part) => {
    archive.names.push(part.name)
    if (!/\.(xml|rels)$/.test(part.name)) return
    const decoder = new TextDecoder()
    let xml = ''
    part.ondata = (error, chunk, isLast): void => {
      if (error) throw error
      unpacked += chunk.length
      if (unpacked > MAX_WORKBOOK_BYTES) throw pastSize('Unpacked, the file is', MAX_WORKBOOK_BYTES)
      xml += decoder.decode(chunk, { stream: !isLast })
      if (isLast) archive.parts.set(part.name, xml)
    }
    part.start()
  })
  unzip.register(UnzipInflate)
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    unzip.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length)
  }
  return archive
}

/** Says what an archive is, when it is neither a workbook nor a Word document, and what to do. */
export function refuseArchive({ names, parts }: Archive): ReadError {
  const manifest = parts.get('META-INF/manifest.xml') ?? ''
  const known =
    OPEN_DOCUMENT_KINDS[/vnd\.oasis\.opendocument\.([a-z]+)/.exec(manifest)?.[1] ?? ''] ??
    OTHER_KINDS.find(([pattern]) => names.some((name) => pattern.test(name)))?.[1]
  if (typeof known === 'string') return new ReadError(known)
  const isOffice = names.some((name) => /^(xl\/|word\/|\[Content_Types\])/.test(name))
  if (isOffice || names.length === 0) return damagedArchive()
  return new ReadError('This is a zip file. Unzip it, and choose one of the files inside.')
}

export function damagedArchive(cause?: unknown): ReadError {
  const message = 'The file is damaged or cut short. Save it again, or copy and paste from it.'
  return new ReadError(message, { cause })
}
