import { foldText } from '../files/tidy-text.ts'
import { tooManyQuestions, type Candidate } from './candidate.ts'
import { LESSON_LIMITS } from './lesson.ts'

export interface Term {
  row: number
  term: string
  definition: string
  explanation?: string
  picture?: string
}

const WRONG_CHOICES = 3

function isUsable({ term, definition }: Term): boolean {
  const fits = term.length <= LESSON_LIMITS.choice && definition.length <= LESSON_LIMITS.prompt
  return term !== '' && definition !== '' && fits
}

/** Asks each definition, with its term as the answer and the next terms as the wrong choices. */
export function termsToCandidates(terms: Term[]): Candidate[] {
  const usable = terms.filter(isUsable)
  if (usable.length > LESSON_LIMITS.questions) throw tooManyQuestions()
  const pool = usable.map(({ term, definition }) => ({
    term,
    spelling: foldText(term),
    meaning: foldText(definition),
  }))

  function wrongChoicesFor(at: number): string[] {
    const meaning = pool[at]?.meaning
    // A term with the same definition would be a second right answer.
    const taken = new Set(
      pool.flatMap((other) => (other.meaning === meaning ? other.spelling : [])),
    )
    const wrong: string[] = []
    for (const other of [...pool.slice(at + 1), ...pool.slice(0, at)]) {
      if (taken.has(other.spelling)) continue
      taken.add(other.spelling)
      if (wrong.push(other.term) === WRONG_CHOICES) break
    }
    return wrong
  }

  return terms.map((entry) => {
    const { row, term, definition, ...extras } = entry
    if (!term) return { row, reason: 'The term is missing.' }
    if (!definition) return { row, reason: 'The definition is missing.' }
    const at = usable.indexOf(entry)
    const wrong = at < 0 ? [] : wrongChoicesFor(at)
    const position = Math.max(at, 0) % (wrong.length + 1)
    const choices = [...wrong.slice(0, position), term, ...wrong.slice(position)]
    return { ...extras, row, prompt: definition, choices, correct: [position] }
  })
}
