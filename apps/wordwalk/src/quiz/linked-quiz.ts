import { InputError } from '@lexicade/engine-core/input-error'
import type { Store } from '@lexicade/engine-core/store'
import type { Lesson } from '@lexicade/word-data/lesson'
import { readLessonLink } from '../lesson-link.ts'
import type { SavedLessons } from '../save.ts'
import { createLessonQuiz } from './lesson-quiz.ts'
import type { Quiz } from './quiz.ts'

async function loadReadyLesson(id: string): Promise<Lesson> {
  const { findReadyLesson } = await import('../content/ready-lessons.ts')
  const ready = findReadyLesson(id)
  if (ready) return ready.lesson
  throw new InputError(`There is no ready lesson called “${id}”. Check the link’s spelling.`)
}

/** `undefined` when the fragment names no lesson. */
export async function openLinkedQuiz(
  fragment: string,
  saved: Store<SavedLessons>,
): Promise<Quiz | undefined> {
  const link = await readLessonLink(fragment)
  if (!link) return undefined
  const lesson = link.kind === 'custom' ? link.lesson : await loadReadyLesson(link.id)
  return createLessonQuiz(lesson, saved, Math.random)
}
