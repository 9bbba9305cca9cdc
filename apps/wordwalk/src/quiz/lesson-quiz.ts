import { createSession } from '@lexicade/engine-core/session'
import { focusStore, type Store } from '@lexicade/engine-core/store'
import type { Lesson } from '@lexicade/word-data/lesson'
import { computed, signal } from '@preact/signals'
import { describePicture, pictureUrl } from '../content/pictures.ts'
import { countStars, createLessonRules, startLesson } from '../rules/lesson-rules.ts'
import { createResultCodec, lessonFingerprint } from '../rules/result-code.ts'
import { withLesson, withoutLesson, type SavedLessons } from '../save.ts'
import type { Quiz, Result, Turn } from './quiz.ts'

function findPicture(name = ''): Turn['picture'] {
  const url = pictureUrl(name)
  const description = describePicture(name)
  return url && description ? { url, description } : undefined
}

/** `newSeed` gives each pupil their own order of choices. */
export function createLessonQuiz(
  lesson: Lesson,
  saved: Store<SavedLessons>,
  newSeed: () => number,
): Quiz {
  const id = lessonFingerprint(lesson)
  const total = lesson.questions.length
  const rules = createLessonRules(lesson)
  const fresh = signal(startLesson(newSeed()))
  const store = focusStore(
    saved,
    (all) => {
      const progress = all.find((entry) => entry.id === id)?.progress
      return progress && rules.fits(progress) ? progress : fresh.value
    },
    (all, progress) => withLesson(all, id, progress),
  )
  const { state, dispatch, onEvent } = createSession(rules.step, store)

  const turn = computed((): Turn | undefined => {
    const index = rules.nextQuestion(state.value) ?? -1
    const question = lesson.questions[index]
    if (!question) return undefined
    const isReturn = index < state.value.firstTries.length
    return {
      index,
      question,
      heading: isReturn ? 'Let’s try this one again' : (question.title ?? lesson.title),
      order: rules.choiceOrder(state.value),
      picture: findPicture(question.picture),
    }
  })

  const result = computed((): Result | undefined => {
    if (turn.value) return undefined
    const code = createResultCodec(lesson).encode(state.value.firstTries)
    return { code, total, rightFirstTime: rules.rightFirstTime(state.value) }
  })

  return {
    id,
    kind: 'lesson',
    title: lesson.title,
    turn,
    result,
    stars: computed(() => countStars(state.value)),
    describe: (shown) => (shown ? `Question ${shown.index + 1} of ${total}` : 'Lesson complete'),
    answer: dispatch,
    onVerdict: onEvent,
    restart() {
      fresh.value = startLesson(newSeed())
      saved.update((all) => withoutLesson(all, id))
    },
  }
}
