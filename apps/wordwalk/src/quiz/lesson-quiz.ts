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
  const startTimes = (): number[] =>
    attemptsAt(saved.state.peek(), id).map(({ startedAt }) => startedAt)
  const current = signal(startTimes()[0] ?? Date.now())
  const store = focusStore(
    saved,
    (all) => {
      const progress = all.find((entry) => entry.id === attemptId(id, current.value))?.progress
      return progress && rules.fits(progress) ? progress : fresh.value
    },
    (all, progress) => withLesson(all, attemptId(id, current.peek()), progress),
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
      .map(({ startedAt, progress }) => ({
        startedAt,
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
    pupils: { current, attempts },
    stars: computed(() => countStars(state.value)),
    describe: (shown) => (shown ? `Question ${shown.index + 1} of ${total}` : 'Lesson complete'),
    answer: dispatch,
    onVerdict: onEvent,
    restart() {
      batch(() => {
        fresh.value = startLesson(newSeed())
        current.value = Math.max(Date.now(), ...startTimes().map((time) => time + 1))
      })
    },
  }
}
