import { InputError } from '@lexicade/engine-core/input-error'
import { importProgress, type Progress } from '@lexicade/engine-core/transfer'
import { addGames } from '../arcade/all-progress.ts'
import { readDirectory } from '../arcade/directory.ts'
import type { Shell } from '../shell/context.ts'
import { hasUnsavedWork } from '../shell/save-status.ts'

/** Merges progress and says so. It rejects with an `InputError` unless all of it is now stored. */
export async function addProgress(
  { site, saves, messages, transfer, urlOf }: Shell,
  progress: Progress,
): Promise<void> {
  const { id } = site
  function merge(own: Progress['saves']): void {
    // Among several games, one may bring only what stays on a device.
    const isEmpty = !saves.some(({ format }) => format.merge && format.name in own)
    if (!(isEmpty && progress.others)) importProgress(id, saves, { app: id, saves: own })
  }
  let line = `${transfer.noun.replace(/./, (first) => first.toUpperCase())} added`
  if (transfer.source) await transfer.source.add(progress)
  else if (!transfer.includesOtherGames) importProgress(id, saves, progress)
  else line = addGames(progress, readDirectory(id, urlOf('./')), { id, merge })
  if (hasUnsavedWork.peek()) {
    throw new InputError(
      'This browser could not store it, so it will last only until this page closes. Keep the file or link.',
    )
  }
  messages.toast(line)
}
