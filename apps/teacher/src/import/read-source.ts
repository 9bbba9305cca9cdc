import { InputError } from '@lexicade/engine-core/input-error'
import type { ImportSource } from '@lexicade/ui-kit/reading'
import { isWordList, type Material } from '@lexicade/word-data/material'
import { loadMaterial } from '@lexicade/word-data/open-material'
import { readMaterialInWorker } from '@lexicade/word-data/read-in-worker'
import type { Decisions, MaterialResult } from '@lexicade/word-data/read-material'
import { isPictureFile } from '../pictures/shrink.ts'
import { isKnownPicture } from '../ui/picture.tsx'
import { isLinkText } from './catch-imports.ts'

const BACKUP_NAME = /^(teacher-backup|wordwalk-progress)-.*\.json$/

/** Two kinds of file are likely to be dropped here by mistake. */
function assertIsMaterial(file: File): void {
  if (isPictureFile(file)) {
    throw new InputError('Pictures belong to a word list. Open the list, then drop them on it.')
  }
  if (BACKUP_NAME.test(file.name)) {
    throw new InputError('This is a backup. Open it with “Restore or move my work” in the library.')
  }
}

async function readLink(url: string): Promise<MaterialResult> {
  const material = await loadMaterial(url.slice(url.indexOf('#')).trim())
  return { material, format: 'json', warnings: [], skipped: [], ambiguities: [] }
}

function pictureWarnings(material: Material): string[] {
  const [noun, parts] = isWordList(material)
    ? ['Word', material.entries]
    : ['Question', material.questions]
  return parts.flatMap(({ picture }, index) =>
    picture && !isKnownPicture(picture)
      ? `${noun} ${index + 1}: there is no picture named “${picture}”.`
      : [],
  )
}

/** Reads a file, pasted text or a link. */
export async function readSource(
  source: ImportSource,
  decisions: Decisions,
  signal: AbortSignal,
): Promise<MaterialResult> {
  if (typeof source !== 'string') assertIsMaterial(source)
  const isLink = typeof source === 'string' && isLinkText(source)
  const result = await (isLink ? readLink(source) : readMaterialInWorker(source, decisions, signal))
  return { ...result, warnings: [...result.warnings, ...pictureWarnings(result.material)] }
}
