import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { editIcon } from '@lexicade/ui-kit/icons'
import { useReading, type ImportSource } from '@lexicade/ui-kit/reading'
import { ReadingReview, ReadingStatus } from '@lexicade/ui-kit/reading-review'
import { LESSON_LIMITS } from '@lexicade/word-data/lesson'
import { isWordList, type Material } from '@lexicade/word-data/material'
import type { MaterialResult } from '@lexicade/word-data/read-material'
import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import type { Library } from '../library/library.ts'
import { rememberShared } from '../library/versions.ts'
import { sizeOf } from '../model/draft.ts'
import { goTo } from '../navigation/route.ts'
import { ShareDialog } from '../share/share-dialog.tsx'
import { qrIcon } from '../ui/icons.ts'
import { languagesOf } from '../ui/languages.ts'
import { MaterialPreview } from '../ui/material-preview.tsx'
import { readSource } from './read-source.ts'
import { SourceFields } from './source-fields.tsx'
import './import-dialog.css'

/** Such as “12 words · 2 skipped”. It stays in view when the details scroll away. */
function summarise({ material, skipped, warnings, ambiguities }: MaterialResult): string {
  const doubts = warnings.length + ambiguities.filter(({ decided }) => !decided).length
  return [
    sizeOf(material),
    skipped.length > 0 && `${skipped.length} skipped`,
    doubts > 0 && `${doubts} to check`,
  ]
    .filter(Boolean)
    .join(' · ')
}

const kindOf = (material: Material): string =>
  isWordList(material) ? `a word list: ${languagesOf(material)}` : 'a lesson'

export function ImportDialog(props: { library: Library; source?: ImportSource }): VNode {
  const { library } = props
  const { dialogs } = useShell()
  const [source, setSource] = useState(props.source ?? '')
  const [typedTitle, setTypedTitle] = useState<string>()
  const reading = useReading(source, readSource)
  const { result, isReading } = reading
  const title = typedTitle ?? result?.material.title ?? ''
  const preview = useMemo(() => result && <MaterialPreview material={result.material} />, [result])

  function save(next: 'edit' | 'share'): void {
    if (!result) return
    const material = { ...result.material, title }
    const id = library.add(material)
    // Pupils may already have played the imported version, so its codes must stay readable.
    rememberShared(library, { isReady: false, material })
    const playable = library.findPlayable(id)
    dialogs.closeAll()
    if (next === 'edit' || !playable) return goTo({ screen: 'edit', id })
    dialogs.open(<ShareDialog library={library} playable={playable} />)
  }

  const actions = (result || isReading) && (
    <>
      <ReadingStatus reading={reading} summary={result && summarise(result)} />
      <Button icon={editIcon} disabled={isReading} onClick={() => save('edit')}>
        Save and edit
      </Button>
      <Button variant="primary" icon={qrIcon} disabled={isReading} onClick={() => save('share')}>
        Save and share
      </Button>
    </>
  )
  return (
    <Dialog title="Import" size="wide" class="import-dialog" actions={actions}>
      <SourceFields source={source} onChange={setSource} />
      {result && (
        <label class="labelled">
          Title
          <input
            class="lx-field"
            dir="auto"
            maxlength={LESSON_LIMITS.title}
            value={title}
            onInput={(event) => setTypedTitle(event.currentTarget.value)}
          />
        </label>
      )}
      <ReadingReview reading={reading} />
      {result && (
        <>
          <h3>This will make {kindOf(result.material)}</h3>
          {preview}
        </>
      )}
    </Dialog>
  )
}
