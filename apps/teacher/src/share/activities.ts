import { findDistractors } from '@lexicade/word-data/distractors'
import { formsOf } from '@lexicade/word-data/forms'
import { findGap } from '@lexicade/word-data/gap'
import { isWordList, type Material } from '@lexicade/word-data/material'
import { ACTIVITIES, LESSON_ACTIVITIES, type Activity } from '@lexicade/word-data/run-options'
import { lettersOf } from '@lexicade/word-data/spelling'
import type { Entry, WordList } from '@lexicade/word-data/word-list'

const ORDERED_WORDS = { min: 3, max: 9 }
const MAX_SPELLED_LETTERS = 24

export interface OfferedActivity {
  activity: Activity
  /** What the list lacks, if no entry can feed the activity. */
  lack?: string
}

function canOrder({ example = '' }: Entry): boolean {
  const { length } = example.split(/\s+/).filter(Boolean)
  return length >= ORDERED_WORDS.min && length <= ORDERED_WORDS.max
}

const canSpell = ({ term }: Entry): boolean =>
  lettersOf(formsOf(term)[0] ?? term).length <= MAX_SPELLED_LETTERS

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
