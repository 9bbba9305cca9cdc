import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { plusIcon } from '@lexicade/ui-kit/icons'
import { LESSON_LIMITS } from '@lexicade/word-data/lesson'
import { isWordList } from '@lexicade/word-data/material'
import type { VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { OpenDraft } from '../library/open-draft.ts'
import { nounOf, type Draft } from '../model/draft.ts'

const NAMES = { title: 'title', intro: 'teaching card' }

/** The title, and the teaching card that pupils read before they play. */
export function AboutFields<Kind extends Draft>({ drafts }: { drafts: OpenDraft<Kind> }): VNode {
  const { messages } = useShell()
  const draft = drafts.draft.value
  const [wantsIntro, setWantsIntro] = useState(false)
  const intro = useRef<HTMLTextAreaElement>(null)
  useLayoutEffect(() => void (wantsIntro && intro.current?.focus()), [wantsIntro])

  function write(field: keyof typeof NAMES, input: { value: string }): void {
    const limit = LESSON_LIMITS[field]
    if (input.value.length <= limit) return drafts.edit({ ...draft, [field]: input.value }, field)
    input.value = draft[field] ?? ''
    messages.toast(`The ${NAMES[field]} would pass the limit of ${limit} characters.`)
  }

  return (
    <div class="about-fields">
      <label class="labelled">
        {isWordList(draft) ? 'List title' : 'Lesson title'}
        <input
          class="lx-field title-field"
          dir="auto"
          placeholder={`Untitled ${nounOf(draft)}`}
          value={draft.title}
          onInput={(event) => write('title', event.currentTarget)}
        />
      </label>
      {wantsIntro || draft.intro !== undefined ? (
        <label class="labelled intro">
          <span>
            Teaching card <small>Pupils read it before they play</small>
          </span>
          <textarea
            ref={intro}
            class="lx-field"
            dir="auto"
            rows={2}
            value={draft.intro ?? ''}
            onInput={(event) => write('intro', event.currentTarget)}
          />
        </label>
      ) : (
        <Button variant="quiet" icon={plusIcon} onClick={() => setWantsIntro(true)}>
          Teaching card
        </Button>
      )}
    </div>
  )
}
