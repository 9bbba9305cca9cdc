import { addDays } from '@lexicade/engine-core/calendar'
import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import type { ItemResult } from '@lexicade/word-data/item-result'
import { isWordList, type Material } from '@lexicade/word-data/material'
import { READY_LESSONS } from '@lexicade/word-data/ready-lessons'
import { versionOf } from '../src/record/catalogue.ts'
import type { Pupil, SchoolClass, StoredResult } from '../src/record/facts.ts'

const CLASSES = ['7A', '7B', '8 English', '9C', 'Evening class for adult beginners']
const GIVEN_NAMES = ['Amira', 'Ben', 'Chiara', 'Maximiliana', 'Oluwaseun', 'Zoë']
const SURNAMES = ['Haddad', 'Li', 'Nguyễn', 'Okafor', 'Fernández-Villaverde']
const FIRST_MONDAY = '2026-03-02'
const TERM_WEEKS = 40

/** A backup of five classes of 30, in which every pupil hands in once a week. */
export function sampleRecord(weeks: number): string {
  const random = createRandom(seedRandom('sample record'))
  const classes: Record<string, SchoolClass> = {}
  const pupils: Record<string, Pupil> = {}
  const results: Record<string, StoredResult> = {}

  function play(material: Material, skill: number): ItemResult[] {
    return versionOf(material).lesson.questions.map(({ choices, correct }, item) => {
      const knows = random.int(0, 99) < skill - ((item * 7) % 5) * 8
      if (!isWordList(material)) {
        const choice = knows ? (correct[0] ?? 0) : random.int(0, choices.length - 1)
        return { item, isRight: correct.includes(choice), hints: 0, choice }
      }
      const given = material.entries.at(item - random.int(1, 3))?.term
      return {
        item,
        isRight: knows,
        hints: Number(random.int(0, 19) === 0),
        ...(!knows && { given }),
      }
    })
  }

  const names = GIVEN_NAMES.flatMap((given) => SURNAMES.map((surname) => `${given} ${surname}`))
  for (const [place, className] of CLASSES.entries()) {
    const classId = `class-${place}`
    classes[classId] = { name: className }
    for (const [at, name] of names.entries()) {
      const owner = `pupil-${place}-${at}`
      const skill = random.int(55, 95)
      pupils[owner] = { name, classId, number: at + 1 }
      for (const [week, { material }] of READY_LESSONS.slice(0, weeks).entries()) {
        results[`${owner}-${week}`] = {
          pupil: name,
          pupilId: place * names.length + at,
          material: versionOf(material).fingerprint,
          title: material.title,
          game: 'wordwalk',
          attempt: 1,
          date: addDays(FIRST_MONDAY, 7 * week + place),
          items: play(material, skill + (20 * week) / TERM_WEEKS),
          owner,
          addedAt: week,
        }
      }
    }
  }
  const data = {
    items: [],
    pictures: [],
    versions: [],
    origins: {},
    classes,
    pupils,
    results,
    codes: '',
  }
  return JSON.stringify({ app: 'teacher', saves: { library: { version: 2, data } } })
}
