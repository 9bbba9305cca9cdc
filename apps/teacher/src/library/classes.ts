import { batch, computed, type ReadonlySignal } from '@preact/signals'
import { addTo } from '../model/groups.ts'
import type { Pupil } from '../record/facts.ts'
import { createGradebook, type Gradebook } from '../record/gradebook.ts'
import { nameKey } from '../record/names.ts'
import { newcomersOf, type RosterLine } from '../record/roster.ts'
import { randomId } from '../storage/revisions.ts'
import type { Library } from './library.ts'
import { catalogueOf } from './versions.ts'

/** It is worked out only while a screen of the record reads it. */
export function watchGradebook(library: Library): ReadonlySignal<Gradebook> {
  return computed(() => {
    const { classes, pupils, results } = library
    const facts = {
      classes: classes.all.value,
      pupils: pupils.all.value,
      results: results.all.value,
    }
    return createGradebook(facts, catalogueOf(library))
  })
}

export const pupilsOf = ({ pupils }: Library, classId: string | undefined): [string, Pupil][] =>
  [...pupils.all.value].filter(([, pupil]) => pupil.classId === classId)

function idsByName(pupils: Iterable<[string, Pupil]>): Map<string, string[]> {
  const ids = new Map<string, string[]>()
  for (const [id, { name }] of pupils) addTo(ids, nameKey(name), id)
  return ids
}

/** Adds the names that the class lacks. A pupil of no class joins it if no one else has the name. */
export function saveClass(
  library: Library,
  classId: string,
  name: string,
  roster: readonly RosterLine[],
): void {
  const present = pupilsOf(library, classId).map(([, pupil]) => pupil)
  const newcomers = newcomersOf(roster, present)
  const known = idsByName(library.pupils.all.value)
  const arriving = idsByName(newcomers.map((line) => ['', line]))
  batch(() => {
    library.classes.set(classId, { name })
    for (const line of newcomers) {
      const [twinId = '', ...others] = known.get(nameKey(line.name)) ?? []
      const twin = library.pupils.get(twinId)
      const isUnique = others.length === 0 && arriving.get(nameKey(line.name))?.length === 1
      const isAdopted = twin && !twin.classId && isUnique
      const id = isAdopted ? twinId : `pupil-${randomId()}`
      library.pupils.set(id, { ...(isAdopted && twin), ...line, classId })
    }
  })
}

/** Gives all of one pupil's results to another, who from then on gets what that sender hands in. */
export function joinPupils({ pupils, results }: Library, fromId: string, owner: string): void {
  if (!pupils.get(owner) || fromId === owner) return
  batch(() => {
    for (const [id, result] of results.all.value) {
      if (result.owner === fromId) results.set(id, { ...result, owner })
    }
    pupils.set(fromId, undefined)
  })
}

export function keepApart({ pupils }: Library, id: string, others: readonly string[]): void {
  const pupil = pupils.get(id)
  if (pupil) pupils.set(id, { ...pupil, apartFrom: [...(pupil.apartFrom ?? []), ...others] })
}

/** A pupil of no class exists only through their results. */
function dropIfEmpty({ pupils, results }: Library, id: string): void {
  const hasResults = [...results.all.value.values()].some(({ owner }) => owner === id)
  if (!hasResults && !pupils.get(id)?.classId) pupils.set(id, undefined)
}

/** Moves one result to another pupil or, with no `owner`, to a new one under the name that it gave. */
export function moveResult(library: Library, id: string, owner?: string): void {
  const result = library.results.get(id)
  if (!result) return
  const newId = `pupil-${randomId()}`
  batch(() => {
    if (!owner) library.pupils.set(newId, { name: result.pupil, apartFrom: [result.owner] })
    library.results.set(id, { ...result, owner: owner ?? newId })
    dropIfEmpty(library, result.owner)
  })
}

export function deleteResult(library: Library, id: string): void {
  const owner = library.results.get(id)?.owner
  batch(() => {
    library.results.set(id, undefined)
    if (owner) dropIfEmpty(library, owner)
  })
}

export function deletePupils({ pupils, results }: Library, ids: readonly string[]): void {
  const owners = new Set(ids)
  batch(() => {
    for (const [id, { owner }] of results.all.value)
      if (owners.has(owner)) results.set(id, undefined)
    for (const id of ids) pupils.set(id, undefined)
  })
}

export function deleteClass(library: Library, classId: string, pupilIds: readonly string[]): void {
  batch(() => {
    deletePupils(library, pupilIds)
    library.classes.set(classId, undefined)
  })
}
