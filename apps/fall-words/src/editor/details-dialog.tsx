import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { LONGEST_HINT, LONGEST_NAME } from '../content/level.ts'
import { CheckedField } from './checked-field.tsx'
import { readCounts, type TypedCounts } from './counts.ts'
import { EditorDialog } from './editor-dialog.tsx'
import type { LevelEditor } from './level-editor.ts'

export function DetailsDialog({ editor }: { editor: LevelEditor }): VNode {
  const { name, hint, ink, par } = editor.level.value
  const [before] = useState({ ink, par })
  const [typed, setTyped] = useState<TypedCounts>({})
  const { problems } = readCounts(typed, before)

  function count(change: TypedCounts): void {
    const { problems: _, ...counts } = readCounts({ ...typed, ...change }, before)
    setTyped({ ...typed, ...change })
    editor.describe(counts)
  }

  return (
    <EditorDialog title="Level details" columns>
      <label class="detail">
        Name
        <input
          class="lx-field"
          maxLength={LONGEST_NAME}
          value={name}
          onInput={(event) => editor.describe({ name: event.currentTarget.value })}
        />
      </label>
      <label class="detail">
        Hint
        <input
          class="lx-field"
          maxLength={LONGEST_HINT}
          value={hint}
          onInput={(event) => editor.describe({ hint: event.currentTarget.value })}
        />
      </label>
      <div class="counts">
        <CheckedField
          label="Ink"
          isNumber
          value={typed.ink ?? String(ink)}
          problem={problems.ink}
          onInput={(text) => count({ ink: text })}
        />
        <CheckedField
          label="Par"
          isNumber
          value={typed.par ?? String(par)}
          problem={problems.par}
          onInput={(text) => count({ par: text })}
        />
      </div>
      <p class="lx-note">
        Ink is how many letters a player may drop. Keeping within par earns an extra star.
      </p>
    </EditorDialog>
  )
}
