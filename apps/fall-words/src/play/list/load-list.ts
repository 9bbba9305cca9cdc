import { createListLoader, type Assignment } from '@lexicade/classroom/assignment'
import { fitFallingLetters } from '@lexicade/classroom/fit/falling-letters'
import type { MaterialRoute } from '@lexicade/classroom/route'
import type { ListSaves } from '@lexicade/classroom/saves'
import { InputError } from '@lexicade/engine-core/input-error'
import { downloadJson } from '@lexicade/ui-kit/download-json'
import type { WordList } from '@lexicade/word-data/word-list'
import type { FontData } from 'three/addons/loaders/FontLoader.js'
import typefaceUrl from 'typeface:extras'
import { createListRules, type ListRules } from '../../rules/list/list-rules.ts'

export interface LoadedList {
  assignment: Assignment<WordList>
  rules: ListRules
  /** The shapes of accented letters and marks, for the scene's typeface. */
  outlines: FontData['glyphs']
}

export type LoadList = (route: MaterialRoute, lastKey: string | undefined) => Promise<LoadedList>

export function createLoadList(saves: ListSaves): LoadList {
  const loadAssignment = createListLoader(saves)

  return async (route, lastKey) => {
    const [assignment, { glyphs: outlines }] = await Promise.all([
      loadAssignment(route, lastKey),
      downloadJson<FontData>(typefaceUrl),
    ])
    const { material, items } = assignment.course
    const { usable, problem } = fitFallingLetters(material)
    const playable = items.filter((item) => usable.includes(item))
    if (playable.length === 0) {
      throw new InputError(problem ?? 'None of the words in this link can fall in this game.')
    }
    return { assignment, outlines, rules: createListRules(material, playable) }
  }
}
