import { InputError } from '@lexicade/engine-core/input-error'
import { focusStore, type Store } from '@lexicade/engine-core/store'
import type { PupilId } from '@lexicade/ui-kit/pupils'
import { materialFragment, readMaterialLink } from '@lexicade/word-data/material-link'
import { loadMaterial } from '@lexicade/word-data/open-material'
import { splitRunOptions } from '@lexicade/word-data/run-options'
import type { LessonRoute } from '../../routes.ts'
import { createCourse, type Course } from '../../rules/lesson/course.ts'
import { createLessonQuiz, type LessonQuiz } from '../../rules/lesson/lesson-quiz.ts'
import { createProjectorQuiz } from '../../rules/lesson/projector-quiz.ts'
import type { ProjectorState, Quiz, RoundState } from '../../rules/quiz.ts'
import { keyFor, pupilIn, quizIdIn, type Saves } from '../../save.ts'
import { nextPupilId } from './pupils.ts'

/** A course, and the pupil who plays it. */
export interface LoadedLesson {
  course: Course
  /** The material's link, with no options. */
  fragment: string
  quiz: LessonQuiz | Quiz<ProjectorState>
  key: string
  store?: Store<RoundState>
  pupil: PupilId
  /** False until the pupil has said who they are. */
  isPupilKnown: boolean
  /** Those who have played this before. */
  earlierPupils: PupilId[]
}

/** The released version of a ready lesson that has since changed, which a pupil may be halfway through. */
async function findRetired(fragment: string): Promise<Course | undefined> {
  const link = await readMaterialLink(fragment)
  if (link?.kind !== 'ready') return undefined
  const { RETIRED_LESSONS } = await import('@lexicade/word-data/retired-lessons')
  const retired = RETIRED_LESSONS.find(({ id }) => id === link.id)
  return retired && createCourse(retired.lesson)
}

function forProjector(course: Course, fragment: string, { projector }: Saves): LoadedLesson {
  const quiz = createProjectorQuiz(course)
  const start = quiz.start(0)
  const store = focusStore(
    projector,
    (saved): RoundState => saved[quiz.id] ?? start,
    (saved, state) => ('scores' in state ? { [quiz.id]: state } : saved),
  )
  return {
    course,
    fragment,
    quiz,
    key: quiz.id,
    store,
    pupil: 0,
    isPupilKnown: true,
    earlierPupils: [],
  }
}

/**
 * `lastKey` is that of the round which this history entry showed before, and `present` is whoever
 * has just been playing in this tab.
 */
export async function loadLesson(
  route: LessonRoute,
  saves: Saves,
  { lastKey, present }: { lastKey?: string; present?: PupilId },
): Promise<LoadedLesson> {
  const [fragment, options] = splitRunOptions(route.fragment)
  if (options.mode === 'test' && route.play === 'replay')
    throw new InputError('A test has one try.')
  const current = createCourse(await loadMaterial(fragment), options)
  if (options.mode === 'projector') return forProjector(current, fragment, saves)

  const saved = saves.lessons.state.peek().filter(({ id }) => !id.endsWith('&trial'))
  const isPlain = !options.mode && !options.only
  const retired = isPlain && saved.length > 0 ? await findRetired(fragment) : undefined
  const roundsOf = (course: Course | undefined): typeof saved =>
    saved.filter(({ id }) => quizIdIn(id) === course?.id)
  const earlierPupils = [...roundsOf(current), ...roundsOf(retired)].map(({ id }) => pupilIn(id))

  async function forPupil(pupil: PupilId, isPupilKnown: boolean): Promise<LoadedLesson> {
    const begun = (course: Course | undefined): string | undefined =>
      roundsOf(course).find(({ id }) => pupilIn(id) === pupil && !id.includes('&'))?.id
    const course = retired && begun(retired) && !begun(current) ? retired : current
    return {
      course,
      fragment: course === retired ? await materialFragment(course.material) : fragment,
      quiz: createLessonQuiz(course, pupil),
      key: begun(course) ?? keyFor(course.id, pupil),
      pupil,
      isPupilKnown,
      earlierPupils: [...new Set(earlierPupils)],
    }
  }

  if (route.play === 'test') return forPupil(0, true)
  if (route.pupil !== undefined) return forPupil(route.pupil, true)
  if (lastKey && [current.id, retired?.id].includes(quizIdIn(lastKey))) {
    const lesson = await forPupil(pupilIn(lastKey), true)
    const state = saved.find(({ id }) => id === lastKey)?.progress
    const isNamed = saves.pupils.state.peek().some(({ id }) => id === lesson.pupil)
    // A finished lesson that is reloaded may be in the next pupil's hands.
    const goesOn = state ? !(lesson.quiz as Quiz).resultOf(state) : isNamed
    if (goesOn || lesson.pupil === present) return lesson
  }
  return forPupil(nextPupilId(saves), false)
}
