import { countOf } from '@lexicade/engine-core/wording'
import type { Ambiguity, LessonResult } from '@lexicade/word-data/read-lesson'
import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { Caution } from '../caution.tsx'

interface AmbiguityChoiceProps {
  ambiguity: Ambiguity
  onDecide(value: string): void
}

/** Asks the teacher which of several readings is meant. */
export function AmbiguityChoice({ ambiguity, onDecide }: AmbiguityChoiceProps): VNode {
  const fieldset = useRef<HTMLFieldSetElement>(null)
  // On a short screen, the question would otherwise appear below the fold.
  useEffect(() => void fieldset.current?.scrollIntoView({ block: 'nearest' }), [])
  return (
    <fieldset class="ambiguity" ref={fieldset}>
      <legend>{ambiguity.question}</legend>
      {ambiguity.options.map(({ value, label }) => (
        <label key={value}>
          <input
            type="radio"
            name={ambiguity.id}
            checked={value === ambiguity.chosen}
            onChange={() => onDecide(value)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  )
}

/** Such as “12 questions · 2 skipped”. It stays in view when the details scroll away. */
export function summarise({ lesson, skipped, ambiguities }: LessonResult): string {
  const guesses = ambiguities.filter(({ decided }) => !decided).length
  return [
    countOf(lesson.questions.length, 'question'),
    skipped.length > 0 && `${skipped.length} skipped`,
    guesses > 0 && `${guesses} to check`,
  ]
    .filter(Boolean)
    .join(' · ')
}

export function ReadingNotes({ result: { skipped, warnings } }: { result: LessonResult }): VNode {
  return (
    <>
      {skipped.length > 0 && (
        <Caution items={skipped.map(({ row, reason }) => `Row ${row}: ${reason}`)}>
          <b>{countOf(skipped.length, 'row')} skipped</b>
        </Caution>
      )}
      {warnings.length > 0 && (
        <Caution items={warnings}>
          <b>Worth a look</b>
        </Caution>
      )}
    </>
  )
}
