import { replaced, spliced } from '@lexicade/engine-core/arrays'
import type { DraftStore } from '@lexicade/engine-core/drafts'
import type { Lesson, Question } from '@lexicade/word-data/lesson'
import { batch } from '@preact/signals'
import { blankQuestion } from '../draft.ts'

/** What the editor shows, and what Undo brings back. */
export interface EditorState {
  draft: Lesson
  /** The question being edited. */
  open: number
}

export type Edit = (state: EditorState) => EditorState

export type Drafts = DraftStore<Lesson>

export function stateOf({ draft, selection }: Drafts): EditorState {
  return {
    draft: draft.value,
    open: Math.min(selection.value ?? 0, draft.value.questions.length - 1),
  }
}

/** A run of changes to one `field` is undone as one. */
export function applyEdit(drafts: Drafts, edit: Edit, field?: string): void {
  const { draft, open } = edit(stateOf(drafts))
  batch(() => {
    drafts.edit(draft, field)
    drafts.selection.value = open
  })
}

export function openQuestion(drafts: Drafts, index: number): void {
  drafts.endRun()
  drafts.selection.value = index
}

function withQuestions({ draft }: EditorState, questions: Question[], open: number): EditorState {
  return { draft: { ...draft, questions }, open }
}

export function openQuestionOf({ draft, open }: EditorState): Question {
  return draft.questions[open] ?? blankQuestion()
}

export function retitle(title: string): Edit {
  return (state) => ({ ...state, draft: { ...state.draft, title } })
}

export function replaceQuestion(question: Question): Edit {
  return (state) =>
    withQuestions(state, replaced(state.draft.questions, state.open, question), state.open)
}

export const addQuestion: Edit = (state) => {
  const { questions } = state.draft
  return withQuestions(state, [...questions, blankQuestion()], questions.length)
}

export const duplicateQuestion: Edit = (state) => {
  const next = state.open + 1
  return withQuestions(state, spliced(state.draft.questions, next, 0, openQuestionOf(state)), next)
}

/** Deleting the only question leaves a blank one to type in. */
export const deleteQuestion: Edit = (state) => {
  const rest = spliced(state.draft.questions, state.open, 1)
  if (rest.length === 0) return withQuestions(state, [blankQuestion()], 0)
  return withQuestions(state, rest, Math.min(state.open, rest.length - 1))
}

export function moveQuestion(step: 1 | -1): Edit {
  return (state) => {
    const { questions } = state.draft
    const to = state.open + step
    const other = questions[to]
    if (!other) return state
    return withQuestions(
      state,
      replaced(replaced(questions, state.open, other), to, openQuestionOf(state)),
      to,
    )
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
