import type { Ambiguity, LessonResult } from '@lexicade/word-data/read-lesson'
import type { VNode } from 'preact'
import { Caution } from '../caution.tsx'
import { countOf } from '../draft.ts'

interface DoubtProps {
  ambiguity: Ambiguity
  onDecide(value: string): void
}

/** Asks the teacher which of several readings is meant. */
export function Doubt({ ambiguity, onDecide }: DoubtProps): VNode {
  return (
    <fieldset class="doubt">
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
