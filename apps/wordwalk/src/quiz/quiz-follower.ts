import type { Store } from '@lexicade/engine-core/store'
import type { SavedLessons } from '../save.ts'
import type { Quiz } from './quiz.ts'

interface FollowerOptions {
  starter: Quiz
  lessons: Store<SavedLessons>
  begin(quiz: Quiz): void
}

/** Plays whatever a fragment names, and the starter when it names nothing or cannot be read. */
export function createQuizFollower(options: FollowerOptions): (fragment: string) => Promise<void> {
  let latest = ''
  return async (fragment) => {
    latest = fragment
    let linked: Quiz | undefined
    try {
      if (fragment === '') return
      const { openLinkedQuiz } = await import('./linked-quiz.ts')
      linked = await openLinkedQuiz(fragment, options.lessons)
    } finally {
      // A slow link must not replace one that was followed after it.
      if (fragment === latest) options.begin(linked ?? options.starter)
    }
  }
}
