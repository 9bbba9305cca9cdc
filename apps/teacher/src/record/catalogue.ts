import type { Lesson } from '@lexicade/word-data/lesson'
import type { Material } from '@lexicade/word-data/material'
import { lessonFingerprint, lessonToMark } from '@lexicade/word-data/result-code'
import type { HandIn, Origin } from './facts.ts'
import { marksWordList } from './marking.ts'

/** A list or lesson in the library, or a ready one. */
export interface Source {
  id: string
  material: Material
}

export interface Holdings {
  own: readonly Source[]
  ready: readonly Source[]
  retired: readonly Source[]
  /** Under their fingerprints. */
  versions: ReadonlyMap<string, Lesson>
  origins: readonly Origin[]
}

/** What a result is about. */
export interface Subject {
  /** The same for every version of one list or lesson. Its test has another. */
  key: string
  title: string
  /** The version that the pupil played, if it is on this device. */
  played?: Lesson
  /** The version that marks it. */
  latest?: Lesson
  /** The list or lesson as it is now, unless it is deleted or unfinished. */
  material?: Material
}

export interface Catalogue {
  subjectOf(result: Pick<HandIn, 'material' | 'title' | 'isTest'>): Subject
  /** For reading codes, which carry no title: one that was shared from here comes first. */
  lessons(): Lesson[]
}

const marked = new WeakMap<Material, { lesson: Lesson; fingerprint: string }>()

/** The same object for the same material, as a fingerprint takes time. */
export function versionOf(material: Material): { lesson: Lesson; fingerprint: string } {
  const known = marked.get(material)
  if (known) return known
  const lesson = lessonToMark(material)
  const version = { lesson, fingerprint: lessonFingerprint(lesson) }
  marked.set(material, version)
  return version
}

/** A test follows the homework on the same words, and must not count as a second try at that. */
const asTest = ({ key, title, ...rest }: Subject): Subject => ({
  ...rest,
  key: `test ${key}`,
  title: `${title} (test)`,
})

export function createCatalogue({ own, ready, retired, ...kept }: Holdings): Catalogue {
  const present = new Map([...ready, ...own].map(({ id, material }) => [id, material]))
  const versions = new Map(kept.versions)
  const idsByEdition = new Map<string, string>()
  const lastKept = new Map<string, Origin>()
  const parts = new Set<string>()
  const titles = new Map<string, string>()
  const subjects = new Map<string, Subject>()

  // In each map, a later entry replaces an earlier one.
  for (const { id, material } of [...own, ...retired, ...ready]) {
    const { lesson, fingerprint } = versionOf(material)
    versions.set(fingerprint, lesson)
    idsByEdition.set(fingerprint + material.title, id)
  }
  for (const origin of [...kept.origins].sort((a, b) => a.keptAt - b.keptAt)) {
    idsByEdition.set(origin.fingerprint + origin.title, origin.itemId)
    if (origin.isPart) parts.add(origin.fingerprint + origin.title)
    else lastKept.set(origin.itemId, origin)
    titles.set(origin.fingerprint, origin.title)
  }

  /** A version of unknown origin belongs with material that has its title and one of its items. */
  function findRelative(title: string, { questions }: Lesson): string | undefined {
    const prompts = new Set(questions.map(({ prompt }) => prompt))
    const isRelative = ({ material }: Source): boolean =>
      material.title === title &&
      versionOf(material).lesson.questions.some(({ prompt }) => prompts.has(prompt))
    return (own.find(isRelative) ?? ready.find(isRelative))?.id
  }

  function findSubject(fingerprint: string, title: string): Subject {
    const played = versions.get(fingerprint)
    if (!played) return { key: `absent ${fingerprint} ${title}`, title }
    const id = idsByEdition.get(fingerprint + title) ?? findRelative(title, played)
    const alone = { key: `titled ${title}`, title, played, latest: played }
    if (!id) return alone
    const [material, last] = [present.get(id), lastKept.get(id)]
    const latest = material ? versionOf(material).lesson : versions.get(last?.fingerprint ?? '')
    // Some ready lessons have given way to word lists.
    if (latest && marksWordList(latest) !== marksWordList(played)) return alone
    const known = parts.has(fingerprint + title)
      ? { key: `${id} ${title}`, title }
      : { key: id, title: material?.title ?? last?.title ?? title }
    return { ...known, played, latest: latest ?? played, material }
  }

  return {
    subjectOf({ material, title, isTest }) {
      const subject = subjects.get(material + title) ?? findSubject(material, title)
      subjects.set(material + title, subject)
      return isTest ? asTest(subject) : subject
    },
    lessons: () =>
      Array.from(versions, ([fingerprint, lesson]) => {
        const title = titles.get(fingerprint) ?? lesson.title
        return title === lesson.title ? lesson : { ...lesson, title }
      }),
  }
}
