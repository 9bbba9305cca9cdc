import { describe, expect, it } from 'vitest'
import { openDraft } from '../library/open-draft.ts'
import { createBrowser } from '../library/test-bed.ts'
import { blankLesson } from '../model/lesson-draft.ts'
import {
  addQuestion,
  applyEdit,
  deleteQuestion,
  duplicateQuestion,
  moveQuestion,
  removeChoice,
  replaceQuestion,
} from './edits.ts'

const ask = (prompt) => replaceQuestion({ prompt, choices: ['a', 'b'], correct: [0] })

async function start() {
  const library = await createBrowser().openTab()
  const drafts = openDraft(library, 'lesson-1', blankLesson)
  const prompts = () => drafts.draft.value.questions.map(({ prompt }) => prompt).join()
  return { library, prompts, drafts }
}

describe('editing', () => {
  it('stores nothing until something changes', async () => {
    const { library, drafts } = await start()
    applyEdit(drafts, moveQuestion(-1))
    expect(library.mine.value).toEqual([])
    expect(drafts.canUndo.value).toBe(false)
  })

  it('undoes and redoes each step', async () => {
    const { drafts, prompts } = await start()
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

  it('undoes a run of typing at once', async () => {
    const { drafts } = await start()
    applyEdit(drafts, ask('A'), 'prompt')
    for (const title of ['P', 'Pe', 'Pets']) drafts.edit({ ...drafts.draft.value, title }, 'title')
    drafts.undo()
    expect(drafts.draft.value).toMatchObject({ title: '', questions: [{ prompt: 'A' }] })
  })

  it('keeps the ticks on their choices when one is removed', () => {
    const question = { prompt: '?', choices: ['a', 'b', 'c'], correct: [0, 2] }
    expect(removeChoice(question, 0)).toEqual({ prompt: '?', choices: ['b', 'c'], correct: [1] })
  })
})
