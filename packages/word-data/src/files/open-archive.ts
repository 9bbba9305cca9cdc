import { DownloadError } from '@lexicade/engine-core/download-error'
import { damagedArchive, refuseArchive, unpack } from './archive.ts'
import { ReadError } from './file-limits.ts'
import { loadLibrary } from './load-library.ts'
import type { Report } from './report.ts'
import type { Sheet } from './table.ts'

/** The sheets of a workbook, or the text or table of a Word document. */
export async function openArchive(bytes: Uint8Array, report: Report): Promise<Sheet[] | string> {
  try {
    const archive = unpack(bytes)
    const { parts } = archive
    if (parts.has('xl/workbook.xml')) {
      return (await loadLibrary(import('./excel/workbook.ts'))).readWorkbook(parts)
    }
    // Word for the web names it document2.xml.
    const body = [...parts.keys()].find((name) => /^word\/document\d*\.xml$/.test(name))
    if (!body) throw refuseArchive(archive)
    return await (await loadLibrary(import('./word/document.ts'))).readDocument(parts, body, report)
  } catch (error) {
    throw error instanceof ReadError || error instanceof DownloadError
      ? error
      : damagedArchive(error)
  }
}
