import { memoryStore } from '@lexicade/engine-core/store'
import { describe, expect, it } from 'vitest'
import { createLibrary } from '../library.ts'
import { createEditSession } from './edit-session.ts'
import {
  addQuestion,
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
  const prompts = () =>
    library
      .draftOf('my-1')
      .questions.map(({ prompt }) => prompt)
      .join()
  return { library, prompts, session: createEditSession(library, 'my-1') }
}

describe('editing', () => {
  it('stores nothing until something changes', () => {
    const { library, session } = start()
    session.apply(moveQuestion(-1))
    expect(library.mine.value).toEqual([])
    expect(session.canUndo.value).toBe(false)
  })

  it('undoes and redoes each step', () => {
    const { session, prompts } = start()
    const edits = [
      ask('A'),
      addQuestion,
      ask('B'),
      moveQuestion(-1),
      duplicateQuestion,
      deleteQuestion,
      deleteQuestion,
    ]
    const seen = edits.map((edit) => (session.apply(edit), prompts()))
    expect(seen).toEqual(['A', 'A,', 'A,B', 'B,A', 'B,B,A', 'B,A', 'B'])
    expect(edits.map(() => (session.undo(), prompts()))).toEqual([
      ...seen.toReversed().slice(1),
      '',
    ])
    expect(edits.map(() => (session.redo(), prompts()))).toEqual(seen)
  })

  it('undoes a run of typing at once', () => {
    const { session } = start()
    session.apply(ask('A'), 'prompt')
    for (const title of ['P', 'Pe', 'Pets']) session.apply(retitle(title), 'title')
    session.undo()
    expect(session.state.value.draft).toMatchObject({ title: '', questions: [{ prompt: 'A' }] })
  })

  it('keeps the ticks on their choices when one is removed', () => {
    const question = { prompt: '?', choices: ['a', 'b', 'c'], correct: [0, 2] }
    expect(removeChoice(question, 0)).toEqual({ prompt: '?', choices: ['b', 'c'], correct: [1] })
  })
})
