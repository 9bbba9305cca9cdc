import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { assertFileSize, MAX_FILE_BYTES } from '@lexicade/word-data/file-limits'
import { errorCode } from './command.ts'

const PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: 'does not exist',
  EISDIR: 'is a folder, not a file',
  EACCES: 'may not be read',
}

/** Reads one byte past the limit at most, so that a huge file or an endless pipe is refused at once. */
export async function readInput(path: string): Promise<Uint8Array> {
  const bytes = await buffer(createReadStream(path, { end: MAX_FILE_BYTES })).catch((error) => {
    const problem = PROBLEMS[errorCode(error)]
    throw problem ? new Error(`${path} ${problem}.`) : error
  })
  assertFileSize(bytes.length)
  return new Uint8Array(bytes)
}
