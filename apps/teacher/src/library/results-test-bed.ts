import { encodeLink } from '@lexicade/engine-core/link'
import type { Material } from '@lexicade/word-data/material'
import { resultLink, type Result } from '@lexicade/word-data/result'
import { createResultCodec, lessonToMark } from '@lexicade/word-data/result-code'
import { versionOf } from '../record/catalogue.ts'
import type { ClassRecord } from '../record/gradebook.ts'
import { findOffers } from '../record/owners.ts'
import { readRoster } from '../record/roster.ts'
import { saveClass, watchGradebook } from './classes.ts'
import { collect, watchForMaterial, type Tally } from './collect.ts'
import type { Library } from './library.ts'
import { createBrowser, listOf } from './test-bed.ts'

export const PETS = listOf('Pets', 'cat', 'dog')

export function codeOf(material: Material, choice = 0): string {
  const lesson = lessonToMark(material)
  return createResultCodec(lesson).encode(lesson.questions.map(() => choice))
}

/** `missed` holds the places of the items that were wrong. */
export function linkOf(
  pupil: string,
  material: Material,
  { missed = [], ...changes }: Partial<Result> & { missed?: number[] } = {},
): Promise<string> {
  const { lesson, fingerprint } = versionOf(material)
  const items = lesson.questions.map((_question, item) => ({
    item,
    isRight: !missed.includes(item),
    hints: 0,
  }))
  const about = {
    material: fingerprint,
    title: material.title,
    game: 'wordwalk',
    date: '2026-12-25',
  }
  return encodeLink(resultLink, { pupil, pupilId: 1, attempt: 1, items, ...about, ...changes })
}

interface Teacher {
  browser: ReturnType<typeof createBrowser>
  library: Library
  classOf(id: string, tab?: Library): ClassRecord | undefined
  add(links: (string | Promise<string>)[], classId?: string): Promise<Tally>
  /** Such as `Pets: Ana 50 100`, with each attempt's percentage. */
  reports(id?: string, tab?: Library): string[] | undefined
  offers(): ReturnType<typeof findOffers>
}

export async function teacher(rosters: Record<string, string> = {}): Promise<Teacher> {
  const browser = createBrowser()
  const library = await browser.openTab()
  watchForMaterial(library)
  for (const [id, roster] of Object.entries(rosters)) saveClass(library, id, id, readRoster(roster))
  const classOf = (id: string, tab: Library = library): ClassRecord | undefined =>
    watchGradebook(tab).value.classes.get(id)
  return {
    browser,
    library,
    classOf,
    add: async (links, classId) => collect(library, (await Promise.all(links)).join('\n'), classId),
    reports: (id = 'none', tab = library) =>
      classOf(id, tab)?.assignments.map(({ subject, work }) => {
        const rows = work.map(({ pupil, attempts }) =>
          [pupil.label, ...attempts.map(({ percent }) => percent)].join(' '),
        )
        return `${subject.title}: ${rows.sort().join(', ')}`
      }),
    offers: () => findOffers(library.pupils.all.value, 9),
  }
}
