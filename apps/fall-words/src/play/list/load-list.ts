import { createListLoader, type Assignment } from '@lexicade/classroom/assignment'
import { playableItems } from '@lexicade/classroom/course'
import {
  EXTRA_CHARACTERS,
  fitFallingLetters,
  toFalling,
} from '@lexicade/classroom/fit/falling-letters'
import type { MaterialRoute } from '@lexicade/classroom/route'
import type { ListSaves } from '@lexicade/classroom/saves'
import { downloadJson } from '@lexicade/ui-kit/download-json'
import type { WordList } from '@lexicade/word-data/word-list'
import type { FontData } from 'three/addons/loaders/FontLoader.js'
import typefaceUrl from 'typeface:extras'
import { createListRules, type ListRules } from '../../rules/list/list-rules.ts'

export interface LoadedList {
  assignment: Assignment<WordList>
  rules: ListRules
  /** The shapes of accented letters and marks, for the scene's typeface. */
  outlines?: FontData['glyphs']
}

export type LoadList = (route: MaterialRoute, lastKey: string | undefined) => Promise<LoadedList>

const needsExtras = ({ entries }: WordList): boolean =>
  entries.some(({ term }) => [...toFalling(term)].some((char) => EXTRA_CHARACTERS.includes(char)))

/** These weigh more than the rest of a list's code, and a list in A to Z does without them. */
async function loadExtras(): Promise<FontData['glyphs']> {
  const [{ glyphs }] = await Promise.all([
    downloadJson<FontData>(typefaceUrl),
    import('../../content/list/extra-glyphs.ts'),
  ])
  return glyphs
}

export function createLoadList(saves: ListSaves): LoadList {
  const loadAssignment = createListLoader(saves)
  let outlines: FontData['glyphs'] | undefined

  return async (route, lastKey) => {
    const assignment = await loadAssignment(route, lastKey)
    const { course } = assignment
    if (needsExtras(course.material)) outlines ??= await loadExtras()
    const items = playableItems(course, fitFallingLetters(course.material))
    return { assignment, outlines, rules: createListRules(course.material, items) }
  }
}
