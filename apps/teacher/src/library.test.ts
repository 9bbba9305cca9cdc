import { memoryStore } from '@lexicade/engine-core/store'
import { openEnvelope } from '@lexicade/engine-core/versioned'
import { READY_LESSONS } from '@lexicade/word-data/ready-lessons'
import { RETIRED_LESSONS } from '@lexicade/word-data/retired-lessons'
import { describe, expect, it } from 'vitest'
import { finishDraft } from './draft.ts'
import codesV1 from './fixtures/teacher-codes-v1.json' with { type: 'json' }
import lessonsV1 from './fixtures/teacher-lessons-v1.json' with { type: 'json' }
import { createLibrary } from './library.ts'
import { codesFormat, teacherLessonsFormat } from './saves.ts'

const [pets] = lessonsV1.data
const asking = (prompt) => ({
  title: 'T',
  questions: [{ prompt, choices: ['a', 'b'], correct: [0] }],
})

describe('saves', () => {
  it('opens version 1', () => {
    expect(openEnvelope(teacherLessonsFormat, lessonsV1)).toEqual({
      status: 'ok',
      data: lessonsV1.data,
    })
    expect(openEnvelope(codesFormat, codesV1)).toEqual({ status: 'ok', data: codesV1.data })
  })

  it('keeps both sides of a lesson that differs, once', () => {
    const theirs = [{ ...pets, draft: asking('Changed?') }]
    const merged = teacherLessonsFormat.merge([pets], theirs)
    expect(merged).toEqual([pets, { ...theirs[0], id: 'my-1-2' }])
    expect(teacherLessonsFormat.merge(merged, theirs)).toEqual(merged)
  })

  it('keeps the versions that either device shared of one lesson', () => {
    const [mine, theirs] = [
      ['Here?', 'Both?'],
      ['Both?', 'There?'],
    ].map((prompts) => [{ ...pets, shared: prompts.map(asking) }])
    expect(teacherLessonsFormat.merge(mine, theirs)).toEqual([
      { ...pets, shared: ['Here?', 'Both?', 'There?'].map(asking) },
    ])
  })
})

describe('the library', () => {
  it('plays a draft without its blanks, and not while a question is unfinished', () => {
    expect(finishDraft(pets.draft).questions).toEqual([
      { prompt: 'What is this?', choices: ['a dog', 'a cat'], correct: [1], picture: 'cat' },
    ])
    expect(
      finishDraft({
        ...pets.draft,
        questions: [{ prompt: 'Half', choices: ['a', 'b'], correct: [] }],
      }),
    ).toBeUndefined()
  })

  it('drops none of two devices’ versions when one is shared again', () => {
    const shared = [...'12345'].map(asking)
    const library = createLibrary(
      memoryStore([{ ...pets, draft: shared[0], shared }]),
      memoryStore([]),
      () => 0,
    )
    library.rememberShared(library.findPlayable(pets.id))
    expect(library.mine.value[0].shared).toEqual(shared)
  })

  it('remembers every version that was shared, once', () => {
    const library = createLibrary(memoryStore([]), memoryStore([]), () => 0)
    for (const prompt of ['1', '2', '3', '3', '4']) {
      library.drafts.put(asking(prompt))
      library.rememberShared(library.findPlayable(library.drafts.openId.value))
    }
    library.drafts.put(asking('5'))
    const own = library.allVersions.value.filter(
      (lesson) =>
        !RETIRED_LESSONS.some((old) => old.lesson === lesson) &&
        !READY_LESSONS.some((ready) => ready.material === lesson),
    )
    expect(own.map(({ questions }) => questions[0].prompt)).toEqual(['5', '1', '2', '3', '4'])
  })
})
