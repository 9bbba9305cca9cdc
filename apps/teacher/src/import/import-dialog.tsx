import { Button, FileButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { editIcon, uploadIcon } from '@lexicade/ui-kit/icons'
import { LESSON_LIMITS } from '@lexicade/word-data/lesson'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Caution } from '../caution.tsx'
import { qrIcon } from '../icons.ts'
import type { Library } from '../library.ts'
import { QuestionList } from '../question-list.tsx'
import { goTo } from '../route.ts'
import { ShareDialog } from '../share/share-dialog.tsx'
import type { ImportSource } from './catch-imports.ts'
import { AmbiguityChoice, ReadingNotes, summarise } from './reading-notes.tsx'
import { useReading, type Request } from './use-reading.ts'
import './import-dialog.css'

/** A longer paste is not shown, as its text box would take seconds to lay out. */
const MAX_SHOWN_LENGTH = 200_000
const EXAMPLE = `Question, Correct, Wrong, Wrong
I ___ ten years old, am, is, are
One foot and two ___, feet, foots
The opposite of early, late, soon`

interface SourceFieldsProps {
  source: ImportSource
  onChange(source: ImportSource): void
}

function SourceFields({ source, onChange }: SourceFieldsProps): VNode {
  const isShown = typeof source === 'string' && source.length <= MAX_SHOWN_LENGTH
  return (
    <>
      {isShown ? (
        <label class="labelled">
          Paste cells or a word list
          <textarea
            class="lx-field pasted"
            rows={source ? 4 : 7}
            wrap="off"
            spellcheck={false}
            autofocus={source === ''}
            placeholder={EXAMPLE}
            value={source}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
        </label>
      ) : (
        <p class="source-name">{typeof source === 'string' ? 'A long paste' : source.name}</p>
      )}
      <div class="lx-row">
        <FileButton icon={uploadIcon} onFile={onChange}>
          Choose a file
        </FileButton>
        <Button variant="quiet" onClick={() => onChange(source ? '' : EXAMPLE)}>
          {source ? 'Clear' : 'Try the example'}
        </Button>
      </div>
      {source === '' && (
        <p class="lx-note">
          You can also drop a file here: Excel, CSV, Kahoot, Blooket, Gimkit, Quizlet, Anki text,
          Moodle’s Aiken or GIFT. Up to {LESSON_LIMITS.questions} questions. Nothing is uploaded.
        </p>
      )}
    </>
  )
}

export function ImportDialog(props: { library: Library; source?: ImportSource }): VNode {
  const { library } = props
  const { dialogs } = useShell()
  const [request, setRequest] = useState<Request>({ source: props.source ?? '', decisions: {} })
  const { source, decisions } = request
  const [typedTitle, setTypedTitle] = useState<string>()
  const { outcome, ambiguities, isCurrent } = useReading(request)
  const result = outcome && 'result' in outcome ? outcome.result : undefined
  const title = typedTitle ?? result?.lesson.title ?? ''

  function save(next: 'edit' | 'share'): void {
    if (!result) return
    const id = library.drafts.create({ ...result.lesson, title })
    // Pupils may already have played the imported version, so its codes must stay readable.
    library.rememberShared({ id, isReady: false, lesson: result.lesson })
    const playable = library.findPlayable(id)
    if (next === 'edit' || !playable) return goTo({ screen: 'edit', id })
    dialogs.close()
    dialogs.open(<ShareDialog library={library} playable={playable} />)
  }

  const actions = result && (
    <>
      <p class="import-summary" role="status">
        {summarise(result)}
      </p>
      <Button icon={editIcon} disabled={!isCurrent} onClick={() => save('edit')}>
        Edit
      </Button>
      <Button variant="primary" icon={qrIcon} disabled={!isCurrent} onClick={() => save('share')}>
        Save and share
      </Button>
    </>
  )
  return (
    <Dialog title="Import questions" size="wide" actions={actions}>
      <SourceFields
        source={source}
        onChange={(next) => setRequest({ source: next, decisions: {} })}
      />
      {outcome && 'problem' in outcome && (
        <Caution role="alert">
          <p class="import-problem">{outcome.problem}</p>
        </Caution>
      )}
      {ambiguities.map((ambiguity) => (
        <AmbiguityChoice
          key={ambiguity.id}
          ambiguity={{ ...ambiguity, chosen: decisions[ambiguity.id] ?? ambiguity.chosen }}
          onDecide={(value) =>
            setRequest({ source, decisions: { ...decisions, [ambiguity.id]: value } })
          }
        />
      ))}
      {result && (
        <>
          <ReadingNotes result={result} />
          <label class="labelled">
            Lesson title
            <input
              class="lx-field"
              dir="auto"
              maxlength={LESSON_LIMITS.title}
              value={title}
              onInput={(event) => setTypedTitle(event.currentTarget.value)}
            />
          </label>

          <QuestionList questions={result.lesson.questions} />
        </>
      )}
    </Dialog>
  )
}
