import type { Random } from '@lexicade/engine-core/random'
import type { Question } from '../lessons/lesson.ts'

type Choices = Pick<Question, 'choices' | 'explanation'>

export const CHOICE_LETTERS = 'ABCDEF'

/** "All the above", "None of these", "Both": such a choice makes sense only after the others. */
const SUMS_UP =
  /\b(?:(?:all|none|both|neither|either|any|some|each|one|two)\b.{0,24}\b(?:above|previous|preceding|foregoing)|(?:all|none|both|neither|either) of (?:these|those|them|the (?:options|answers|choices)))\b|^\W*(?:both|neither|(?:all|both) (?:are|answers are) (?:correct|right|true))\W*$/i
/** "All of the below", "The first two". */
const NAMES_A_PLACE =
  /\b(?:(?:all|none|both|neither)\b.{0,24}\b(?:below|following)|the (?:first|last) (?:two|three|answers?|options?|choices?))\b/i
const NAMES_A_LETTER =
  /\b(?:[Oo]ption|[Cc]hoice|[Aa]nswer(?: is)?) \(?[A-F]\b|^\W*(?:[Oo]nly \(?[A-Fa-f]|[A-Fa-f]\)? only)\W*$/
/** The words around the letters of "Both A and B are correct", in any language. */
const MAX_JOINING_WORDS = 4

function listsLabels(choice: string, labels: string): boolean {
  const words = choice.toUpperCase().match(/[\p{L}\p{N}'’]+/gu) ?? []
  const named = words.filter((word) => word.length === 1 && labels.includes(word))
  return new Set(named).size >= 2 && words.length - named.length <= MAX_JOINING_WORDS
}

/** Where nearly every choice is such a list, as in "2 and 3", they are answers and not labels. */
function refersTo(labels: string, { choices }: Choices): boolean {
  const lists = choices.filter((choice) => listsLabels(choice, labels.slice(0, choices.length)))
  return lists.length > 0 && choices.length - lists.length >= 2
}

/** Whether a choice or the explanation names others by letter, so that the letters must be shown. */
export function needsLetters(question: Choices): boolean {
  const texts = [...question.choices, question.explanation ?? '']
  return refersTo(CHOICE_LETTERS, question) || texts.some((text) => NAMES_A_LETTER.test(text))
}

function dependsOnOrder(question: Choices): boolean {
  const { choices } = question
  // In third place, "Both of the above" means the first two, and not the one that follows it.
  const first = choices.findIndex((choice) => SUMS_UP.test(choice))
  const sumsUpSome = first >= 2 && choices.slice(first).some((choice) => !SUMS_UP.test(choice))
  return (
    sumsUpSome ||
    needsLetters(question) ||
    refersTo('123456', question) ||
    choices.some((choice) => NAMES_A_PLACE.test(choice))
  )
}

/** The positions of the choices, shuffled as far as their meaning allows, for a card or a sheet. */
export function orderChoices(question: Choices, random: Random): number[] {
  const written = [...question.choices.keys()]
  // Always drawn, so that one question's wording does not change the order of those after it.
  const shuffled = random.shuffle(written)
  if (dependsOnOrder(question)) return written
  const sumsUp = (choice: number): boolean => SUMS_UP.test(question.choices[choice] ?? '')
  return [...shuffled.filter((choice) => !sumsUp(choice)), ...written.filter(sumsUp)]
}
