import { PUZZLE_LIMITS } from '@lexicade/word-data/puzzle'
import type { VNode } from 'preact'
import type { Drafts } from './drafts.ts'

const LABELS = { title: 'Puzzle title', author: 'Author' } as const

export function CreditFields({ drafts }: { drafts: Drafts }): VNode {
  return (
    <div class="credit-fields">
      {(['title', 'author'] as const).map((field) => (
        <label key={field}>
          {LABELS[field]}
          <input
            class="lx-field"
            dir="auto"
            autocomplete="off"
            placeholder="Optional"
            maxlength={PUZZLE_LIMITS[field]}
            value={drafts.draft.value[field] ?? ''}
            onInput={({ currentTarget }) =>
              drafts.edit({ ...drafts.draft.peek(), [field]: currentTarget.value }, field)
            }
          />
        </label>
      ))}
    </div>
  )
}
