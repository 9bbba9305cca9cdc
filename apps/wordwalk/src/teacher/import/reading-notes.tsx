import { countOf } from '@lexicade/engine-core/wording'
import type { Ambiguity, LessonResult } from '@lexicade/word-data/read-lesson'
import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { Caution } from '../caution.tsx'

interface DoubtProps {
  ambiguity: Ambiguity
  onDecide(value: string): void
}

/** Asks the teacher which of several readings is meant. */
export function Doubt({ ambiguity, onDecide }: DoubtProps): VNode {
  const fieldset = useRef<HTMLFieldSetElement>(null)
  // On a short screen it would arrive out of sight, below the pasted text.
  useEffect(() => void fieldset.current?.scrollIntoView({ block: 'nearest' }), [])
  return (
    <fieldset class="doubt" ref={fieldset}>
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

/** Stays in view beside the buttons, so that nothing further down goes unnoticed. */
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
