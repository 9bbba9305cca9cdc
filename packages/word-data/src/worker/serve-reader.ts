import { DownloadError } from '@lexicade/engine-core/download-error'
import { expose, type Endpoint } from 'comlink'
import { LimitError, ReadError } from '../files/file-limits.ts'
import type { Input } from '../files/open-source.ts'
import type { Ambiguity, Decisions, TablePreview } from '../files/report.ts'

/** An error as plain data, as a class and its fields do not survive a message. */
export interface Failure {
  kind: 'read' | 'limit' | 'download'
  message: string
  ambiguities?: Ambiguity[]
  table?: TablePreview | undefined
}

export interface ReaderService<Result> {
  ping(): void
  read(
    source: File | string,
    decisions: Decisions,
  ): Promise<{ result: Result } | { failure: Failure }>
}

type Reader<Result> = (
  input: Input,
  options: { name?: string; decisions: Decisions },
) => Promise<Result>

function toFailure(error: unknown): Failure {
  const { message } = error instanceof Error ? error : new Error(String(error))
  if (error instanceof DownloadError) return { kind: 'download', message }
  if (!(error instanceof ReadError)) {
    return { kind: 'read', message: `This could not be read (${message}). Try pasting its text.` }
  }
  const { ambiguities, table } = error
  return { kind: error instanceof LimitError ? 'limit' : 'read', message, ambiguities, table }
}

function bytesOf(file: File): Promise<ArrayBuffer> {
  return file.arrayBuffer().catch((cause: unknown) => {
    throw new ReadError('The file has moved or changed, or is a folder. Choose it again.', {
      cause,
    })
  })
}

/** The worker's side of `runReader`. */
export function serveReader<Result>(read: Reader<Result>, endpoint?: Endpoint): void {
  const service: ReaderService<Result> = {
    ping() {},
    async read(source, decisions) {
      try {
        if (typeof source === 'string') return { result: await read(source, { decisions }) }
        return { result: await read(await bytesOf(source), { decisions, name: source.name }) }
      } catch (error) {
        return { failure: toFailure(error) }
      }
    },
  }
  expose(service, endpoint)
}
