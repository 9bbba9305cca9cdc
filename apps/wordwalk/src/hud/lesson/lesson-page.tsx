import type { Shell } from '@lexicade/ui-kit/context'
import type { HudProps } from '@lexicade/ui-kit/game'
import type { VNode } from 'preact'
import type { Game } from '../../game.ts'
import { createLessonPlay, type LessonPlay } from '../../play/lesson/lesson-play.ts'
import {
  createLessonLoader,
  type LessonLoader,
  type LoadedLesson,
} from '../../play/lesson/load-lesson.ts'
import { noteOpenLesson } from '../../play/lesson/open-lesson.ts'
import type { Saves } from '../../save.ts'
import type { Layout } from '../../view/scene.ts'
import { LessonScreen } from './lesson-screen.tsx'
import { ProjectorScreen } from './projector-screen.tsx'

/** All that a lesson needs and the warm-up does not. It is made once, for the first lesson. */
export interface LessonPage {
  load: LessonLoader
  playOf(game: Game): LessonPlay
  Screen(props: HudProps<Game, Layout> & { lesson: LoadedLesson }): VNode
}

export function createLessonPage(shell: Shell, saves: Saves): LessonPage {
  let play: LessonPlay | undefined

  function playOf(game: Game): LessonPlay {
    if (!play) noteOpenLesson(game)
    return (play ??= createLessonPlay(game, shell))
  }

  return {
    playOf,
    load: createLessonLoader(saves),
    Screen(props) {
      const Shown =
        props.lesson.course.options.mode === 'projector' ? ProjectorScreen : LessonScreen
      return <Shown {...props} play={playOf(props.game)} />
    },
  }
}
