import { countOf } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { Caution } from '@lexicade/ui-kit/caution'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import type { Entry } from '@lexicade/word-data/word-list'
import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { readOwnPictures, type OwnPictureResult } from './read-own-pictures.ts'

interface OwnPicturesDialogProps {
  files: readonly File[]
  entries: readonly Entry[]
  /** Not called if the dialog is closed first. */
  onRead(pictures: OwnPictureResult['pictures']): void
}

function Outcome({ pictures, unmatched, problems }: OwnPictureResult): VNode {
  return (
    <>
      <p role="status">
        <b>{countOf(pictures.length, 'picture')} added.</b>
      </p>
      {unmatched.length > 0 && (
        <Caution items={unmatched.map(({ name }) => name)}>
          <b>{countOf(unmatched.length, 'file')} matched no word.</b> Name each file after its term
          or meaning, or drop it on its row.
        </Caution>
      )}
      {problems.length > 0 && (
        <Caution items={problems}>
          <b>Not added</b>
        </Caution>
      )}
    </>
  )
}

export function OwnPicturesDialog({ files, entries, onRead }: OwnPicturesDialogProps): VNode {
  const { dialogs } = useShell()
  const [{ done, total }, setProgress] = useState({ done: 0, total: files.length })
  const [result, setResult] = useState<OwnPictureResult>()

  useEffect(() => {
    const controller = new AbortController()
    const onProgress = (count: number, of: number): void => setProgress({ done: count, total: of })
    void readOwnPictures(files, entries, onProgress, controller.signal).then((read) => {
      if (controller.signal.aborted) return
      onRead(read.pictures)
      setResult(read)
    })
    return () => controller.abort()
  }, [])

  const actions = (
    <Button variant={result ? 'primary' : 'plain'} onClick={dialogs.close}>
      {result ? 'Done' : 'Cancel'}
    </Button>
  )
  return (
    <Dialog title="Your own pictures" actions={actions}>
      {result ? (
        <Outcome {...result} />
      ) : (
        <label class="labelled">
          Shrinking picture {done + 1} of {total}
          <progress value={done} max={total} />
        </label>
      )}
    </Dialog>
  )
}
