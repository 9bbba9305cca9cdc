import { Button } from '@lexicade/ui-kit/button'
import { Caution } from '@lexicade/ui-kit/caution'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import type { VNode } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { collect, type Tally } from '../library/collect.ts'
import { beep } from './beep.ts'
import { scan } from './camera.ts'
import { addTallies, EMPTY_TALLY, isEmptyTally } from './collect-sources.ts'
import { PasteDialog } from './paste-dialog.tsx'
import type { QrReader } from './qr-reader.ts'
import { ownerName, TallyView, type CollectProps } from './tally-view.tsx'

/** A code counts as shown anew once it has been out of sight for this long. */
const AWAY_MS = 3000
const NOT_A_RESULT = {
  ...EMPTY_TALLY,
  unread: [{ text: '', problem: 'A QR code was not a result.' }],
}

interface Sighting {
  outcome: keyof Tally
  caption: string
}

export function ScanDialog({ read, ...props }: CollectProps & { read: QrReader }): VNode {
  const { library, classId } = props
  const { dialogs } = useShell()
  const video = useRef<HTMLVideoElement>(null)
  const [tally, setTally] = useState(EMPTY_TALLY)
  const [last, setLast] = useState<Sighting>()
  const [problem, setProblem] = useState('')

  function sightingOf({ added: [added], repeated: [repeated] }: Tally): Sighting {
    if (added) return { outcome: 'added', caption: ownerName(library, added) }
    if (!repeated) return { outcome: 'unread', caption: 'Not a pupil’s result' }
    return { outcome: 'repeated', caption: `${ownerName(library, repeated)}, again` }
  }

  useEffect(() => {
    const closing = new AbortController()
    const seenAt = new Map<string, number>()
    async function onText(text: string): Promise<void> {
      const isStillThere = performance.now() - (seenAt.get(text) ?? -Infinity) < AWAY_MS
      if (!isStillThere) {
        const found = await collect(library, text, classId)
        const sighting = sightingOf(found)
        setTally((before) => addTallies(before, isEmptyTally(found) ? NOT_A_RESULT : found))
        setLast(sighting)
        beep(sighting.outcome)
      }
      seenAt.set(text, performance.now())
    }
    const { signal } = closing
    if (video.current)
      void scan({ video: video.current, read, onText, onProblem: setProblem, signal })
    return () => closing.abort()
  }, [])

  function pasteInstead(): void {
    dialogs.close()
    dialogs.open(<PasteDialog {...props} />)
  }

  const actions = (
    <>
      {problem && <Button onClick={pasteInstead}>Use photos or links</Button>}
      <Button variant="primary" onClick={dialogs.close}>
        Done
      </Button>
    </>
  )
  return (
    <Dialog
      title="Scan results"
      size={problem ? 'normal' : 'wide'}
      class="scanner"
      actions={actions}
    >
      {problem ? (
        <Caution role="alert">
          <b>{problem}</b> You can open photos of pupils’ screens instead, or paste their links.
        </Caution>
      ) : (
        <div class="viewfinder">
          <video ref={video} autoplay muted playsInline aria-label="The camera’s view" />
          <p aria-live="polite" data-outcome={last?.outcome} dir="auto">
            {last?.caption ?? 'Hold a pupil’s QR code to the camera'}
          </p>
        </div>
      )}
      {!(problem && isEmptyTally(tally)) && (
        <div class="lx-stack">
          <TallyView library={library} tally={tally} />
        </div>
      )}
    </Dialog>
  )
}
