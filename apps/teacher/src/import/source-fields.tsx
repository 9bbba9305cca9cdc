import { Button, FileButton } from '@lexicade/ui-kit/button'
import { uploadIcon } from '@lexicade/ui-kit/icons'
import type { ImportSource } from '@lexicade/ui-kit/reading'
import { LIST_LIMITS } from '@lexicade/word-data/word-list'
import type { VNode } from 'preact'

/** A longer paste is not shown, as its text box would take seconds to lay out. */
const MAX_SHOWN_LENGTH = 200_000
const EXAMPLE = `English\tSpanish\tExample
cat\tgato\tThe cat is asleep.
horse\tcaballo\tI can ride a horse.
rabbit\tconejo\tThe rabbit has long ears.`

interface SourceFieldsProps {
  source: ImportSource
  onChange(source: ImportSource): void
}

export function SourceFields({ source, onChange }: SourceFieldsProps): VNode {
  const isShown = typeof source === 'string' && source.length <= MAX_SHOWN_LENGTH
  return (
    <>
      {isShown ? (
        <label class="labelled">
          Paste cells, words, a test or a link
          <textarea
            class="lx-field pasted"
            rows={source ? 2 : 7}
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
          You can also drop a file here: Excel, Word, CSV, Quizlet, Anki text, Kahoot, Blooket,
          Gimkit or Moodle. Up to {LIST_LIMITS.entries} words or questions. Nothing is uploaded.
        </p>
      )}
    </>
  )
}
