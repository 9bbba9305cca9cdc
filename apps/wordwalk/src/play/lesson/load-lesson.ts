import type { Assignment } from '@lexicade/classroom/assignment'
import { createCourse, type Course } from '@lexicade/classroom/course'
import { connectIfPackaged } from '@lexicade/classroom/in-package'
import { courseIdIn, isFirstPlay, keyFor, pupilIn } from '@lexicade/classroom/pupils'
import type { MaterialRoute } from '@lexicade/classroom/route'
import { InputError } from '@lexicade/engine-core/input-error'
import { focusStore, type Store } from '@lexicade/engine-core/store'
import { materialFragment, readMaterialLink } from '@lexicade/word-data/material-link'
import { loadMaterial } from '@lexicade/word-data/open-material'
import { splitRunOptions } from '@lexicade/word-data/run-options'
import { createLessonQuiz, type LessonQuiz } from '../../rules/lesson/lesson-quiz.ts'
import { createProjectorQuiz } from '../../rules/lesson/projector-quiz.ts'
import type { ProjectorState, Quiz, RoundState } from '../../rules/quiz.ts'
import type { Saves } from '../../save.ts'
import { openRegister } from './register.ts'

export interface LoadedLesson extends Assignment {
  quiz: LessonQuiz | Quiz<ProjectorState>
  store?: Store<RoundState>
}

export type LessonLoader = (
  route: MaterialRoute,
  lastKey: string | undefined,
) => Promise<LoadedLesson>

const NO_PUPIL = { pupil: 0, isPupilKnown: true, earlierPupils: [] }

/** The released version of a ready lesson that has since changed, which a pupil may be halfway through. */
async function findRetired(fragment: string): Promise<Course | undefined> {
  const link = await readMaterialLink(fragment)
  if (link?.kind !== 'ready') return undefined
  const { RETIRED_LESSONS } = await import('@lexicade/word-data/retired-lessons')
  const retired = RETIRED_LESSONS.find(({ id }) => id === link.id)
  return retired && createCourse(retired.lesson)
}

function onProjector(
  course: Course,
  { projector }: Saves,
): Pick<LoadedLesson, 'quiz' | 'key' | 'store'> {
  const quiz = createProjectorQuiz(course)
  const start = quiz.start(0)
  const store = focusStore(
    projector,
    (saved): RoundState => saved[quiz.id] ?? start,
    (saved, state) => ('scores' in state ? { [quiz.id]: state } : saved),
  )
  return { quiz, key: quiz.id, store }
}

export function createLessonLoader(saves: Saves): LessonLoader {
  const register = openRegister(saves)

  return async (asked, lastKey) => {
    const { route, lms } = await connectIfPackaged(asked, register)
    const [fragment, options] = splitRunOptions(route.fragment)
    if (options.mode === 'test' && route.play === 'replay')
      throw new InputError('A test has one try.')
    const current = createCourse(await loadMaterial(fragment), options)
    if (options.mode === 'projector') {
      return { ...NO_PUPIL, ...onProjector(current, saves), course: current, fragment, register }
    }

    const saved = saves.lessons.state.peek()
    const mayBeRetired = !options.mode && !options.only && route.play !== 'test' && saved.length > 0
    const retired = mayBeRetired ? await findRetired(fragment) : undefined
    const courses = retired ? [current, retired] : [current]

    function isOver(key: string): boolean | undefined {
      const state = saved.find(({ id }) => id === key)?.progress
      const course = courses.find(({ id }) => id === courseIdIn(key)) ?? current
      return state && createLessonQuiz(course, pupilIn(key)).resultOf(state) !== undefined
    }

    const player = register.identify(route, { ids: courses.map(({ id }) => id), lastKey, isOver })
    const begunKey = (course: Course): string | undefined =>
      saved.find(
        ({ id }) => courseIdIn(id) === course.id && pupilIn(id) === player.pupil && isFirstPlay(id),
      )?.id
    const course = courses.find(begunKey) ?? current
    return {
      ...player,
      course,
      register,
      lms,
      fragment: course === retired ? await materialFragment(course.material) : fragment,
      quiz: createLessonQuiz(course, player.pupil),
      key: begunKey(course) ?? keyFor(course.id, player.pupil),
    }
  }
}
