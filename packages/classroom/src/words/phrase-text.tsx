import type { Phrase } from '@lexicade/engine-core/wording'
import type { VNode } from 'preact'

/** A line in its own language and direction, so that a screen reader says it rightly. */
export function PhraseText({
  phrase,
  class: name,
}: {
  phrase: Phrase | undefined
  class: string
}): VNode | null {
  if (!phrase) return null
  return (
    <p class={name} lang={phrase.lang} dir="auto">
      {phrase.text}
    </p>
  )
}
