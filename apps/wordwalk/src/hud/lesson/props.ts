import type { Game } from '../../game.ts'
import type { LessonPlay } from '../../play/lesson/lesson-play.ts'
import type { LoadedLesson } from '../../play/lesson/load-lesson.ts'

/** What every part of a lesson's screen is given. */
export interface LessonProps {
  game: Game
  lesson: LoadedLesson
  play: LessonPlay
}
