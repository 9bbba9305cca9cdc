import {
  canOrder,
  canSpell,
  MAX_SPELLED_LETTERS,
  ORDERED_WORDS,
} from '@lexicade/classroom/fit/blocks'
import { findDistractors } from '@lexicade/word-data/distractors'
import { findGap } from '@lexicade/word-data/gap'
import { isWordList, type Material } from '@lexicade/word-data/material'
import { ACTIVITIES, LESSON_ACTIVITIES, type Activity } from '@lexicade/word-data/run-options'
import type { Entry, WordList } from '@lexicade/word-data/word-list'

export interface OfferedActivity {
  activity: Activity
  /** What the list lacks, if no entry can feed the activity. */
  lack?: string
}

function findLacks(list: WordList): Record<Activity, string | undefined> {
  const distractors = findDistractors(list)
  const unless = (suits: (entry: Entry, item: number) => unknown, lack: string) =>
    list.entries.some(suits) ? undefined : lack
  const rivals = unless((_, item) => distractors.has(item, 'term'), 'Needs two different words')
  const spelling = unless(canSpell, `Needs terms of up to ${MAX_SPELLED_LETTERS} letters`)
  return {
    meet: undefined,
    choose:
      rivals ?? unless((entry) => entry.meaning ?? entry.picture, 'Needs meanings or pictures'),
    listen: rivals,
    walk: rivals,
    gap: unless(findGap, 'Needs examples that hold their terms'),
    order: unless(canOrder, `Needs examples of ${ORDERED_WORDS.min} to ${ORDERED_WORDS.max} words`),
    spell: spelling,
    dictation: spelling,
  }
}

/** WordWalk's activities for this kind of material. */
export function offerActivities(material: Material): OfferedActivity[] {
  if (!isWordList(material)) return LESSON_ACTIVITIES.map((activity) => ({ activity }))
  const lacks = findLacks(material)
  return ACTIVITIES.map((activity) => ({ activity, lack: lacks[activity] }))
}
