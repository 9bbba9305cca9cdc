import { createSession } from '@lexicade/engine-core/session'
import { focusStore, type Store } from '@lexicade/engine-core/store'
import type { Lesson } from '@lexicade/word-data/lesson'
import { batch, computed, signal } from '@preact/signals'
import { describePicture, pictureUrl } from '../content/pictures.ts'
import { needsLetters } from '../rules/choice-order.ts'
import {
  countStars,
  createLessonRules,
  startLesson,
  type LessonProgress,
} from '../rules/lesson-rules.ts'
import { createResultCodec, lessonFingerprint } from '../rules/result-code.ts'
import { attemptId, attemptsAt, withLesson, type SavedLessons } from '../save.ts'
import type { Attempt, Quiz, Result, Turn } from './quiz.ts'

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
  const pupil = signal(attemptsAt(saved.state.peek(), id)[0]?.pupil ?? 1)
  const store = focusStore(
    saved,
    (all) => {
      const progress = all.find((entry) => entry.id === attemptId(id, pupil.value))?.progress
      return progress && rules.fits(progress) ? progress : fresh.value
    },
    (all, progress) => withLesson(all, attemptId(id, pupil.peek()), progress),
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
      isLettered: needsLetters(question),
      picture: findPicture(question.picture),
    }
  })

  function resultOf(progress: LessonProgress): Result | undefined {
    if (rules.nextQuestion(progress) !== undefined) return undefined
    const code = createResultCodec(lesson).encode(progress.firstTries)
    return { code, total, rightFirstTime: rules.rightFirstTime(progress) }
  }

  const attempts = computed((): Attempt[] =>
    attemptsAt(saved.state.value, id)
      .filter(({ progress }) => rules.fits(progress))
      .map(({ pupil: number, progress }) => ({
        pupil: number,
        answered: progress.firstTries.length,
        total,
        result: resultOf(progress),
      })),
  )

  return {
    id,
    kind: 'lesson',
    title: lesson.title,
    turn,
    result: computed(() => resultOf(state.value)),
    pupils: { current: pupil, attempts },
    stars: computed(() => countStars(state.value)),
    describe: (shown) => (shown ? `Question ${shown.index + 1} of ${total}` : 'Lesson complete'),
    answer: dispatch,
    onVerdict: onEvent,
    restart() {
      const numbers = attemptsAt(saved.state.peek(), id).map((attempt) => attempt.pupil)
      batch(() => {
        fresh.value = startLesson(newSeed())
        pupil.value = Math.max(0, ...numbers) + 1
      })
    },
  }
}
