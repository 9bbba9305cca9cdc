import { replaced } from '@lexicade/engine-core/arrays'
import { createDraftStore, type DraftStore } from '@lexicade/engine-core/drafts'
import type { Store } from '@lexicade/engine-core/store'
import type { Lesson } from '@lexicade/word-data/lesson'
import { findReadyLesson, READY_LESSONS } from '@lexicade/word-data/ready-lessons'
import { RETIRED_LESSONS } from '@lexicade/word-data/retired-lessons'
import { computed, type ReadonlySignal } from '@preact/signals'
import { blankLesson, finishDraft } from './draft.ts'
import { withVersions, type StoredLesson } from './saves.ts'

/** A lesson that can be played: a ready one, or a finished one of the teacher's own. */
export interface PlayableLesson {
  id: string
  isReady: boolean
  lesson: Lesson
}

export interface Library {
  /** The teacher's lessons, last edited first. */
  mine: ReadonlySignal<StoredLesson[]>
  /** Every version of every lesson that a result code may belong to. */
  allVersions: ReadonlySignal<Lesson[]>
  drafts: DraftStore<Lesson>
  findPlayable(id: string): PlayableLesson | undefined
  /** Stores this version with its lesson, so that its result codes can be read after an edit. */
  rememberShared(playable: PlayableLesson): void
  /** Stores versions that have results separately, so that deleting a lesson keeps its results. */
  rememberMarked(lessons: readonly Lesson[]): void
}

export function createLibrary(
  save: Store<StoredLesson[]>,
  marked: Store<Lesson[]>,
  now: () => number,
): Library {
  const find = (id: string): StoredLesson | undefined =>
    save.state.value.find((stored) => stored.id === id)

  function findPlayable(id: string): PlayableLesson | undefined {
    const ready = findReadyLesson(id)
    const draft = find(id)?.draft
    const lesson = draft ? finishDraft(draft) : (ready?.material as Lesson | undefined)
    return lesson && { id, isReady: !draft, lesson }
  }

  function rememberShared({ id, isReady, lesson }: PlayableLesson): void {
    if (isReady) return
    save.update((lessons) => {
      const index = lessons.findIndex((stored) => stored.id === id)
      const stored = lessons[index]
      const shared = stored && withVersions(stored.shared, [lesson])
      return shared && shared !== stored.shared
        ? replaced(lessons, index, { ...stored, shared })
        : lessons
    })
  }

  function rememberMarked(lessons: readonly Lesson[]): void {
    const own = lessons.filter(
      (lesson) => !READY_LESSONS.some((ready) => ready.material === lesson),
    )
    marked.update((kept) => withVersions(kept, own))
  }

  return {
    mine: computed(() => [...save.state.value].sort((a, b) => b.editedAt - a.editedAt)),
    allVersions: computed(() => [
      ...READY_LESSONS.flatMap(({ material }) => ('questions' in material ? material : [])),
      ...RETIRED_LESSONS.map(({ lesson }) => lesson),
      ...save.state.value.flatMap(({ draft, shared }) => [finishDraft(draft) ?? [], shared].flat()),
      ...marked.state.value,
    ]),
    drafts: createDraftStore<StoredLesson, Lesson>(save, {
      idOf: ({ id }) => id,
      read: ({ draft }) => draft,
      write: (id, draft, old) => ({ id, editedAt: now(), draft, shared: old?.shared ?? [] }),
      blank: blankLesson,
      latest: 'last',
    }),
    findPlayable,
    rememberShared,
    rememberMarked,
  }
}
