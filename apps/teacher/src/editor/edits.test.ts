import { memoryStore } from '@lexicade/engine-core/store'
import { describe, expect, it } from 'vitest'
import { createLibrary } from '../library.ts'
import {
  addQuestion,
  applyEdit,
  deleteQuestion,
  duplicateQuestion,
  moveQuestion,
  removeChoice,
  replaceQuestion,
  retitle,
} from './edits.ts'

const ask = (prompt) => replaceQuestion({ prompt, choices: ['a', 'b'], correct: [0] })

function start() {
  const library = createLibrary(memoryStore([]), memoryStore([]), () => 0)
  const { drafts } = library
  const prompts = () => drafts.draft.value.questions.map(({ prompt }) => prompt).join()
  return { library, prompts, drafts }
}

describe('editing', () => {
  it('stores nothing until something changes', () => {
    const { library, drafts } = start()
    applyEdit(drafts, moveQuestion(-1))
    expect(library.mine.value).toEqual([])
    expect(drafts.canUndo.value).toBe(false)
  })

  it('undoes and redoes each step', () => {
    const { drafts, prompts } = start()
    const edits = [
      ask('A'),
      addQuestion,
      ask('B'),
      moveQuestion(-1),
      duplicateQuestion,
      deleteQuestion,
      deleteQuestion,
    ]
    const seen = edits.map((edit) => (applyEdit(drafts, edit), prompts()))
    expect(seen).toEqual(['A', 'A,', 'A,B', 'B,A', 'B,B,A', 'B,A', 'B'])
    expect(edits.map(() => (drafts.undo(), prompts()))).toEqual([...seen.toReversed().slice(1), ''])
    expect(edits.map(() => (drafts.redo(), prompts()))).toEqual(seen)
  })

  it('undoes a run of typing at once', () => {
    const { drafts } = start()
    applyEdit(drafts, ask('A'), 'prompt')
    for (const title of ['P', 'Pe', 'Pets']) retitle(drafts, title)
    drafts.undo()
    expect(drafts.draft.value).toMatchObject({ title: '', questions: [{ prompt: 'A' }] })
  })

  it('keeps the ticks on their choices when one is removed', () => {
    const question = { prompt: '?', choices: ['a', 'b', 'c'], correct: [0, 2] }
    expect(removeChoice(question, 0)).toEqual({ prompt: '?', choices: ['b', 'c'], correct: [1] })
  })
})
