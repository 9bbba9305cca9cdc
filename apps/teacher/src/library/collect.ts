import { localDate } from '@lexicade/engine-core/calendar'
import type { Result } from '@lexicade/word-data/result'
import { normaliseCode } from '@lexicade/word-data/result-code'
import { batch, effect, untracked } from '@preact/signals'
import { appendCodes } from '../codes/merge-codes.ts'
import {
  createCodeReader,
  type CodesReading,
  type ReadCode,
  type Unread,
} from '../codes/read-codes.ts'
import { readLinks } from '../codes/read-links.ts'
import { hashOf } from '../model/hash.ts'
import { versionOf } from '../record/catalogue.ts'
import type { HandIn } from '../record/facts.ts'
import { itemsOfCode } from '../record/marking.ts'
import { MAX_NAME_LENGTH, nameKey } from '../record/names.ts'
import { createOwnerFinder } from '../record/owners.ts'
import { originOf } from './keep-version.ts'
import type { Library } from './library.ts'
import { catalogueOf, ownSources } from './versions.ts'

/** What came of collecting. The first two hold results' ids. */
export interface Tally {
  added: string[]
  repeated: string[]
  unread: Unread[]
}

type Arrival = [id: string, handIn: HandIn]

function marksOf({ lesson, firstTries }: ReadCode): Pick<HandIn, 'material' | 'title' | 'items'> {
  if (!lesson || !firstTries) return { material: '', title: '', items: [] }
  const items = itemsOfCode(lesson, firstTries)
  return { material: versionOf(lesson).fingerprint, title: lesson.title, items }
}

/** Pupils who answer alike get one code, so equal codes without names are numbered, not repeats. */
function arrivalsOfCodes(library: Library, codes: readonly ReadCode[]): Arrival[] {
  const date = localDate(new Date(library.now()))
  const counts = new Map<string, number>()
  return codes.map((read) => {
    const { name, code, lineAbove, unclearLine: line } = read
    const key = JSON.stringify([normaliseCode(code), nameKey(name), lineAbove.trim(), line])
    const count = name ? 1 : (counts.get(key) ?? 0) + 1
    counts.set(key, count)
    const sender = { pupil: name.slice(0, MAX_NAME_LENGTH), game: '', attempt: 1, date }
    return [hashOf(key + count), { ...sender, ...marksOf(read), code, ...(line && { line }) }]
  })
}

const arrivalOfLink = (result: Result): Arrival => [hashOf(JSON.stringify(result)), result]

/** Material that was never shared from here may have results too, and they must outlive it. */
function keepPlayedVersions(library: Library): void {
  const results = [...library.results.all.value.values()]
  const editions = new Set(results.map(({ material, title }) => material + title))
  const played = new Set(results.map(({ material }) => material))
  for (const { id, material } of ownSources(library)) {
    const [originId, { fingerprint, title }] = originOf(material, id, 0)
    if (editions.has(fingerprint + title) && !library.origins.get(originId)) {
      library.keepVersion(material, id)
    } else if (played.has(fingerprint)) library.keepVersion(material)
  }
}

function store(library: Library, arrivals: readonly Arrival[], classId?: string): Tally {
  const { pupils, results } = library
  const tally: Tally = { added: [], repeated: [], unread: [] }
  const finder = createOwnerFinder({ pupils: pupils.all.value, results: results.all.value })

  /** Number 7 of two classes may answer alike, and so hand in the very same line. */
  function idInClass([id, handIn]: Arrival): string {
    const classOf = (owner = ''): string | undefined => pupils.get(owner)?.classId
    const holder = classOf(results.get(id)?.owner)
    if (!handIn.code || !classId || !holder || holder === classId) return id
    const ownId = hashOf(id + classId)
    return results.get(ownId) || classOf(finder.find(handIn, classId)) === classId ? ownId : id
  }

  batch(() => {
    for (const [at, arrival] of arrivals.entries()) {
      const [id, handIn] = [idInClass(arrival), arrival[1]]
      const isRepeat = results.get(id) !== undefined
      tally[isRepeat ? 'repeated' : 'added'].push(id)
      if (isRepeat) continue
      const known = finder.find(handIn, classId)
      // Named after the result, so that two tabs which take it at once make one pupil.
      const result = { ...handIn, owner: known ?? `pupil-${id}`, addedAt: library.now() + at }
      if (!known) {
        const pupil = pupils.get(result.owner) ?? { name: handIn.pupil.trim() }
        pupils.set(result.owner, pupil)
        finder.addPupil(result.owner, pupil)
      }
      results.set(id, result)
      finder.addResult(result)
    }
    keepPlayedVersions(library)
  })
  return tally
}

const readCodes = (library: Library, text: string): CodesReading =>
  createCodeReader(catalogueOf(library).lessons())(text)

/** Adds every result link and short code in `text`. `classId` settles list numbers and namesakes. */
export async function collect(library: Library, text: string, classId?: string): Promise<Tally> {
  const links = await readLinks(text)
  const { codes, unread } = readCodes(library, links.rest)
  const tally = store(
    library,
    [...links.results.map(arrivalOfLink), ...arrivalsOfCodes(library, codes)],
    classId,
  )
  return {
    ...tally,
    unread: [...links.unread, ...unread.filter(({ problem }) => problem)],
  }
}

/** Turns the older page's codes, cleared or not, into results. Any other line stays in the box. */
export function emptyCodeBox(library: Library): void {
  const text = appendCodes(library.clearedCodes.state.value, library.codes.state.value)
  if (text === '') return
  const { codes, unread } = readCodes(library, text)
  batch(() => {
    store(library, arrivalsOfCodes(library, codes))
    library.clearedCodes.update(() => '')
    library.codes.update(() =>
      [...new Set(unread.map((line) => line.text))].reduce(appendCodes, ''),
    )
  })
}

/** Gives their marks to the results whose material has arrived, and keeps that material for good. */
function fillIn(library: Library): void {
  const waiting = [...library.results.all.value].filter(([, { material }]) => material === '')
  const read = waiting.length > 0 && createCodeReader(catalogueOf(library).lessons())
  batch(() => {
    for (const [id, result] of waiting) {
      const [code] = read ? read(result.code ?? '').codes : []
      if (code?.lesson) library.results.set(id, { ...result, ...marksOf(code) })
    }
    keepPlayedVersions(library)
  })
}

/** It watches counts, not contents, so that a key in an editor costs nothing here. */
export function watchForMaterial(library: Library): void {
  effect(() => {
    void [library.items.size.value, library.versions.size.value]
    untracked(() => emptyCodeBox(library))
    if (library.results.size.value > 0) untracked(() => fillIn(library))
  })
}
