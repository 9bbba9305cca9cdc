import { replaced, spliced } from '@lexicade/engine-core/arrays'
import type { Lesson, Question } from '@lexicade/word-data/lesson'
import { batch } from '@preact/signals'
import type { OpenDraft } from '../library/open-draft.ts'
import { blankQuestion } from '../model/lesson-draft.ts'

export type Drafts = OpenDraft<Lesson>

/** Takes the questions and the index of the open one, and gives both after the change. */
export type Edit = (questions: Question[], open: number) => [questions: Question[], open: number]

/** The index of the question being edited. */
export function openIndexOf({ draft, selection }: Drafts): number {
  return Math.min(selection.value ?? 0, draft.value.questions.length - 1)
}

/** Consecutive changes to one `field` are undone together. */
export function applyEdit(drafts: Drafts, edit: Edit, field?: string): void {
  const draft = drafts.draft.value
  const [questions, open] = edit(draft.questions, openIndexOf(drafts))
  batch(() => {
    if (questions !== draft.questions) drafts.edit({ ...draft, questions }, field)
    drafts.selection.value = open
  })
}

export function openQuestion(drafts: Drafts, index: number): void {
  drafts.endRun()
  drafts.selection.value = index
}

export function replaceQuestion(question: Question): Edit {
  return (questions, open) => [replaced(questions, open, question), open]
}

export const addQuestion: Edit = (questions) => [[...questions, blankQuestion()], questions.length]

export const duplicateQuestion: Edit = (questions, open) => [
  [...questions.slice(0, open + 1), ...questions.slice(open)],
  open + 1,
]

/** Deleting the only question leaves a blank one to type in. */
export const deleteQuestion: Edit = (questions, open) => {
  const rest = spliced(questions, open, 1)
  return rest.length === 0 ? [[blankQuestion()], 0] : [rest, Math.min(open, rest.length - 1)]
}

export function moveQuestion(step: 1 | -1): Edit {
  return (questions, open) => {
    const to = open + step
    const [moved, other] = [questions[open], questions[to]]
    if (!moved || !other) return [questions, open]
    return [replaced(replaced(questions, open, other), to, moved), to]
  }
}

export function toggleCorrect(question: Question, index: number): Question {
  const others = question.correct.filter((at) => at !== index)
  return { ...question, correct: question.correct.includes(index) ? others : [...others, index] }
}

export function removeChoice(question: Question, index: number): Question {
  return {
    ...question,
    choices: spliced(question.choices, index, 1),
    correct: question.correct.filter((at) => at !== index).map((at) => (at > index ? at - 1 : at)),
  }
}
