import { createListLoader, type Assignment } from '@lexicade/classroom/assignment'
import { playableItems } from '@lexicade/classroom/course'
import {
  EXTRA_CHARACTERS,
  faultOf,
  fitFallingLetters,
  toFalling,
} from '@lexicade/classroom/fit/falling-letters'
import type { MaterialRoute } from '@lexicade/classroom/route'
import type { ListSaves } from '@lexicade/classroom/saves'
import type { Shell } from '@lexicade/ui-kit/context'
import { downloadJson } from '@lexicade/ui-kit/download-json'
import { formsOf } from '@lexicade/word-data/forms'
import type { WordList } from '@lexicade/word-data/word-list'
import { signal, type ReadonlySignal } from '@preact/signals'
import type { FontData } from 'three/addons/loaders/FontLoader.js'
import typefaceUrl from 'typeface:extras'
import { shapedText } from '../../content/list/shaped-text.ts'
import { createListRules, type ListRules } from '../../rules/list/list-rules.ts'

export interface LoadedList {
  assignment: Assignment<WordList>
  rules: ListRules
  /** The shapes of accented letters and marks, for the scene's typeface, once they have arrived. */
  outlines: ReadonlySignal<FontData['glyphs'] | undefined>
}

export type LoadList = (route: MaterialRoute, lastKey: string | undefined) => Promise<LoadedList>

const needsExtras = (word: string): boolean =>
  [...toFalling(word)].some((char) => EXTRA_CHARACTERS.includes(char))

const isShapeless = (word: string): boolean => !faultOf(word) && shapedText(word).trim() === ''

export function createLoadList(shell: Shell, saves: ListSaves): LoadList {
  const loadAssignment = createListLoader(saves)
  const outlines = signal<FontData['glyphs'] | undefined>(undefined)

  /** These weigh more than the rest of a list's code, and a list in A to Z does without them. */
  async function loadExtras(): Promise<void> {
    const [{ glyphs }, { addExtraGlyphs }] = await Promise.all([
      downloadJson<FontData>(typefaceUrl),
      import('../../content/list/extra-glyphs.ts'),
    ])
    addExtraGlyphs()
    outlines.value = glyphs
  }

  return async (route, lastKey) => {
    const assignment = await loadAssignment(route, lastKey)
    const { course } = assignment
    const { material } = course
    const words = material.entries.flatMap(({ term }) => formsOf(term))
    // Spelling can begin without the extras, unless a word such as 1066 would have no shape at all.
    if (words.some(isShapeless)) await loadExtras()
    if (!outlines.peek() && words.some(needsExtras)) void shell.tryOrExplain(loadExtras)
    const items = playableItems(course, fitFallingLetters(material))
    return { assignment, outlines, rules: createListRules(material, items) }
  }
}
