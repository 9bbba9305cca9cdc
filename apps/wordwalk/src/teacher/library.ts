import type { Store } from '@lexicade/engine-core/store'
import type { Lesson } from '@lexicade/word-data/lesson'
import { computed, type ReadonlySignal } from '@preact/signals'
import { findReadyLesson, READY_LESSONS } from '../content/ready-lessons.ts'
import { lessonFingerprint } from '../rules/result-code.ts'
import { finishDraft } from './draft.ts'
import type { StoredLesson } from './saves.ts'

const SHARED_VERSIONS_KEPT = 3

/** A lesson that can be played: a ready one, or a finished one of the teacher's own. */
export interface PlayableLesson {
  id: string
  isReady: boolean
  lesson: Lesson
}

export interface Library {
  /** The teacher's lessons, last edited first. */
  mine: ReadonlySignal<StoredLesson[]>
  /** Every lesson that a pupil's code may belong to. */
  everPlayable: ReadonlySignal<Lesson[]>
  draftOf(id: string): Lesson | undefined
  findPlayable(id: string): PlayableLesson | undefined
  newId(): string
  /** Stores a draft under an id, new or old. */
  put(id: string, draft: Lesson): void
  remove(id: string): void
  /** Keeps the version that is about to reach pupils. */
  rememberShared(playable: PlayableLesson): void
  onReplace: Store<StoredLesson[]>['onReplace']
}

export function createLibrary(save: Store<StoredLesson[]>, now: () => number): Library {
  const find = (id: string): StoredLesson | undefined =>
    save.state.value.find((stored) => stored.id === id)

  function findPlayable(id: string): PlayableLesson | undefined {
    const ready = findReadyLesson(id)
    const draft = find(id)?.draft
    const lesson = draft ? finishDraft(draft) : ready?.lesson
    return lesson && { id, isReady: !draft, lesson }
  }

  function put(id: string, draft: Lesson): void {
    save.update((lessons) => {
      const shared = lessons.find((stored) => stored.id === id)?.shared ?? []
      return [
        ...lessons.filter((stored) => stored.id !== id),
        { id, editedAt: now(), draft, shared },
      ]
    })
  }

  function rememberShared({ id, isReady, lesson }: PlayableLesson): void {
    if (isReady) return
    const fingerprint = lessonFingerprint(lesson)
    const withVersion = (stored: StoredLesson): StoredLesson => {
      const others = stored.shared.filter((version) => lessonFingerprint(version) !== fingerprint)
      // An import may have brought another device's versions too.
      const room = Math.max(SHARED_VERSIONS_KEPT, stored.shared.length)
      return { ...stored, shared: [lesson, ...others].slice(0, room) }
    }
    save.update((lessons) =>
      lessons.map((stored) => (stored.id === id ? withVersion(stored) : stored)),
    )
  }

  return {
    mine: computed(() => save.state.value.toSorted((a, b) => b.editedAt - a.editedAt)),
    everPlayable: computed(() => [
      ...READY_LESSONS.map(({ lesson }) => lesson),
      ...save.state.value.flatMap(({ draft, shared }) => [finishDraft(draft) ?? [], shared].flat()),
    ]),
    draftOf: (id) => find(id)?.draft,
    findPlayable,
    newId: () => `my-${crypto.getRandomValues(new BigUint64Array(1)).join('')}`,
    put,
    remove: (id) => save.update((lessons) => lessons.filter((stored) => stored.id !== id)),
    rememberShared,
    onReplace: save.onReplace,
  }
}
