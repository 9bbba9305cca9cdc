import { DownloadError } from '@lexicade/engine-core/download-error'
import { Button, FileButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { plusIcon, uploadIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { Tally } from '../library/collect.ts'
import { collectSources } from './collect-sources.ts'
import { TallyView, type CollectProps } from './tally-view.tsx'

interface PasteProps extends CollectProps {
  /** What was pasted or dropped on the page. It is collected at once. */
  sources?: readonly (string | File)[]
  /** What the field starts with. */
  text?: string
}

export function PasteDialog({ library, classId, ...props }: PasteProps): VNode {
  const { dialogs, messages } = useShell()
  const [text, setText] = useState(props.text ?? '')
  const [tally, setTally] = useState<Tally>()
  const [isReading, setIsReading] = useState(false)

  async function take(sources: readonly (string | File)[]): Promise<void> {
    setIsReading(true)
    try {
      const found = await collectSources(library, sources, classId)
      setTally(found)
      // Mistyped codes stay in the field, to be corrected, and so does text that gave nothing.
      const mistyped = found.unread.flatMap((line) => line.text || []).join('\n')
      if (mistyped || found.added.length + found.repeated.length > 0) {
        setText((typed) => (sources.includes(typed) || !typed ? mistyped : typed))
      }
    } catch (error) {
      if (!(error instanceof DownloadError)) throw error
      messages.toast('The reader for photos did not arrive. Check your connection.')
    } finally {
      setIsReading(false)
    }
  }

  useEffect(() => void (props.sources && take(props.sources)), [])

  const actions = (
    <>
      <FileButton icon={uploadIcon} onFiles={take}>
        Photos or files
      </FileButton>
      {tally && !text.trim() && !isReading ? (
        <Button variant="primary" onClick={dialogs.close}>
          Done
        </Button>
      ) : (
        <Button
          variant="primary"
          icon={plusIcon}
          disabled={isReading || !text.trim()}
          onClick={() => take([text])}
        >
          {isReading ? 'Reading…' : 'Add'}
        </Button>
      )}
    </>
  )
  return (
    <Dialog title="Add results" actions={actions}>
      {tally && <TallyView library={library} tally={tally} />}
      <label class="labelled">
        <span>
          Links or codes <small>A whole chat or a form’s export will do</small>
        </span>
        <textarea
          class="lx-field"
          rows={tally ? 3 : 7}
          autofocus={!props.sources}
          spellcheck={false}
          autocorrect="off"
          placeholder={'…/#result=1.eJxVj…\nAmira K7QM-2X4B-9A'}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
    </Dialog>
  )
}
