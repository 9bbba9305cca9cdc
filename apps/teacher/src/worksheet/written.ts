import { needsLetters } from '@lexicade/word-data/choice-order'
import type { Question } from '@lexicade/word-data/lesson'

/** Nobody could be expected to write a longer answer word for word. */
const MAX_WRITTEN_LENGTH = 30
const HAS_BLANK = /_{2,}/
/** Without its choices, such a question could not be answered. */
const POINTS_AT_CHOICES =
  /\b(which|choose|pick|select|following|these|below|odd one|true|false|correct|best|except|not)\b/i
const SUMS_UP = /\b(above|previous|of (these|those|them)|both|neither)\b/i

/** Whether a question makes sense with a line in place of its choices. */
export function canBeWritten(question: Question): boolean {
  const { prompt, choices, correct } = question
  const answers = correct.map((choice) => choices[choice] ?? '')
  return (
    (HAS_BLANK.test(prompt) || !POINTS_AT_CHOICES.test(prompt)) &&
    !needsLetters(question) &&
    answers.every((answer) => answer.length <= MAX_WRITTEN_LENGTH && !SUMS_UP.test(answer))
  )
}
