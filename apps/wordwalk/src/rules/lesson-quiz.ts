import { InputError } from '@lexicade/engine-core/input-error'
import { needsLetters } from '@lexicade/word-data/choice-order'
import type { Lesson } from '@lexicade/word-data/lesson'
import { readMaterialLink } from '@lexicade/word-data/material-link'
import { describePicture, pictureUrl } from '@lexicade/word-data/pictures'
import { createResultCodec, lessonFingerprint } from '@lexicade/word-data/result-code'
import { countStars, createLessonRules, startLesson, type LessonState } from './lesson-rules.ts'
import type { Quiz, Turn } from './quiz.ts'

function findPicture(name = ''): Turn['picture'] {
  const url = pictureUrl(name)
  const description = describePicture(name)
  return url && description ? { url, description } : undefined
}

export function createLessonQuiz(lesson: Lesson): Quiz<LessonState> {
  const total = lesson.questions.length
  const rules = createLessonRules(lesson)
  return {
    id: lessonFingerprint(lesson),
    title: lesson.title,
    length: total,
    start: startLesson,
    fits: rules.fits,
    step: rules.step,
    starsOf: countStars,
    describe: (_, shown) => (shown ? `Question ${shown.index + 1} of ${total}` : 'Lesson complete'),
    turnOf(state) {
      const index = rules.nextQuestion(state) ?? -1
      const question = lesson.questions[index]
      if (!question) return undefined
      const isReturn = index < state.firstTries.length
      return {
        index,
        question,
        heading: isReturn ? 'Let’s try this one again' : (question.title ?? lesson.title),
        order: rules.choiceOrder(state),
        isLettered: needsLetters(question),
        picture: findPicture(question.picture),
      }
    },
    resultOf(state) {
      if (rules.nextQuestion(state) !== undefined || !rules.fits(state)) return undefined
      const code = createResultCodec(lesson).encode(state.firstTries)
      return { code, total, rightFirstTime: rules.rightFirstTime(state) }
    },
  }
}

/** Throws an `InputError` for a link that is damaged, or names no lesson. */
export async function loadLessonQuiz(fragment: string): Promise<Quiz<LessonState>> {
  const link = await readMaterialLink(fragment)
  if (link?.kind === 'custom') return createLessonQuiz(link.material as Lesson)
  const { findReadyLesson } = await import('@lexicade/word-data/ready-lessons')
  const ready = link && findReadyLesson(link.id)
  if (ready && 'questions' in ready.material) return createLessonQuiz(ready.material)
  const { RETIRED_LESSONS } = await import('@lexicade/word-data/retired-lessons')
  const retired = RETIRED_LESSONS.find(({ id }) => id === link?.id)
  if (retired) return createLessonQuiz(retired.lesson)
  throw new InputError(`There is no ready lesson called “${link?.id}”. Check the link’s spelling.`)
}
