import { InputError } from '@lexicade/engine-core/input-error'
import { importProgress, type Progress } from '@lexicade/engine-core/transfer'
import type { Shell } from '../shell/context.ts'
import { hasUnsavedWork } from '../shell/save-status.ts'

/** Merges progress and says so. It rejects with an `InputError` unless all of it is now stored. */
export async function addProgress(
  { site, saves, messages, transfer }: Shell,
  progress: Progress,
): Promise<void> {
  if (transfer.source) await transfer.source.add(progress)
  else importProgress(site.id, saves, progress)
  if (hasUnsavedWork.peek()) {
    throw new InputError(
      'This browser could not store it, so it will last only until this page closes. Keep the file or link.',
    )
  }
  messages.toast(`${transfer.noun.replace(/./, (first) => first.toUpperCase())} added`)
}
