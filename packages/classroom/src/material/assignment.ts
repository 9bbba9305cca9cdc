import { InputError } from '@lexicade/engine-core/input-error'
import { isWordList, type Material } from '@lexicade/word-data/material'
import { loadMaterial } from '@lexicade/word-data/open-material'
import { formatRunOptions, splitRunOptions, type RunOptions } from '@lexicade/word-data/run-options'
import type { WordList } from '@lexicade/word-data/word-list'
import * as v from 'valibot'
import type { Lms } from '../lms/connect.ts'
import { connectIfPackaged } from '../lms/in-package.ts'
import { keyFor, pupilIn } from '../pupils/pupils.ts'
import { createRegister, type Player, type Register } from '../pupils/register.ts'
import { createCourse, type Course } from './course.ts'
import type { MaterialRoute } from './route.ts'
import { listProgressFormat, type ListSaves } from './saves.ts'

/** A course, in one pupil's hands. */
export interface Assignment<Kind extends Material = Material> extends Player {
  course: Course<Kind>
  /** The material's link, with no options. */
  fragment: string
  /** Names the round in the save. */
  key: string
  register: Register
  /** Only in a SCORM package. */
  lms?: Lms
}

export type ListLoader = (
  route: MaterialRoute,
  lastKey: string | undefined,
) => Promise<Assignment<WordList>>

/** For a game that plays word lists, and not lessons of written questions. Make it once. */
export function createListLoader(saves: ListSaves): ListLoader {
  const { save } = saves
  const register = createRegister(saves, {
    read: () => save.state.value,
    mergeIn: (rounds) => save.mergeIn(v.parse(v.fallback(listProgressFormat.schema, []), rounds)),
    remove: (pupil) => save.update((rounds) => rounds.filter(([key]) => pupilIn(key) !== pupil)),
  })

  function isOver(key: string): boolean | undefined {
    const state = save.state.peek().find(([other]) => other === key)?.[1]
    return state && state.tally.queue.length === 0
  }

  return async (asked, lastKey) => {
    const { route, lms } = await connectIfPackaged(asked, register)
    const [fragment, { only, games, hasFire }] = splitRunOptions(route.fragment)
    const material = await loadMaterial(fragment)
    if (!isWordList(material)) {
      throw new InputError('This is a lesson of written questions, and this game plays word lists.')
    }
    const course = createCourse(material, { only, games, hasFire })
    const player = register.identify(route, { ids: [course.id], lastKey, isOver })
    return { ...player, course, fragment, key: keyFor(course.id, player.pupil), register, lms }
  }
}

/** It asks for a replay, so that practising the same words again begins afresh. */
export function practiceRoute(
  {
    fragment,
    pupil,
    games,
    hasFire,
  }: Pick<Assignment, 'fragment' | 'pupil'> & Pick<RunOptions, 'games' | 'hasFire'>,
  items: readonly number[],
): MaterialRoute {
  const only = [...items].sort((a, b) => a - b)
  return {
    kind: 'material',
    fragment: fragment + formatRunOptions({ only, games, hasFire }),
    pupil,
    play: 'replay',
  }
}
