import { normaliseCode, TAG_LENGTH } from '@lexicade/word-data/result-code'
import { addTo } from '../model/groups.ts'
import type { Facts, HandIn, Pupil, StoredResult } from './facts.ts'
import { areNear, listNumberOf, nameKey, wordsOf } from './names.ts'

/*
 * The teacher's decisions need no store of their own: the results that a pupil already owns say
 * which devices and which spellings are theirs.
 */

export interface OwnerFinder {
  /** The one pupil whose result this must be. `classId` is the class that it is collected for. */
  find(result: HandIn, classId?: string): string | undefined
  addPupil(id: string, pupil: Pupil): void
  addResult(result: StoredResult): void
}

/** One pupil in one game on one device. A short code has no sender. */
const senderOf = ({ game, pupilId, pupil }: HandIn): string | undefined =>
  pupilId === undefined ? undefined : JSON.stringify([game, pupilId, nameKey(pupil)])

const taskOf = ({ game, code, material, isTest = false }: HandIn): string =>
  code ? normaliseCode(code).slice(0, TAG_LENGTH) : `${game} ${material} ${isTest}`

const only = <T>(items: readonly T[]): T | undefined => (items.length === 1 ? items[0] : undefined)

export function createOwnerFinder(facts: Pick<Facts, 'pupils' | 'results'>): OwnerFinder {
  const pupils = new Map<string, Pupil>()
  const byName = new Map<string, string[]>()
  const bySpelling = new Map<string, string[]>()
  const bySender = new Map<string, string[]>()
  const tasksDone = new Set<string>()

  function addPupil(id: string, pupil: Pupil): void {
    pupils.set(id, pupil)
    addTo(byName, nameKey(pupil.name), id)
    if (pupil.number !== undefined) addTo(byName, `#${pupil.number}`, id)
  }

  function addResult(result: StoredResult): void {
    const { owner } = result
    const sender = senderOf(result)
    if (!pupils.has(owner)) return
    tasksDone.add(`${owner} ${taskOf(result)}`)
    addTo(bySpelling, nameKey(result.pupil), owner)
    if (sender) addTo(bySender, sender, owner)
  }

  function find(result: HandIn, classId?: string): string | undefined {
    const key = nameKey(result.pupil)
    const number = listNumberOf(result.pupil)
    const isInClass = (id: string): boolean => !!classId && pupils.get(id)?.classId === classId
    /** Those in the class come first. A number means nothing in any other class. */
    function narrow(ids: readonly string[] = []): string[] {
      const all = [...new Set(ids)]
      const inClass = all.filter(isInClass)
      return inClass.length > 0 || (classId && number !== undefined) ? inClass : all
    }
    function nearlyNamed(): string[] {
      const words = wordsOf(key)
      return [...pupils].flatMap(([id, { name }]) => (areNear(words, wordsOf(name)) ? id : []))
    }
    /** "Ana" may once have been Ana Silva, but that proves nothing beside an Ana Costa. */
    function spelledSo(): string[] {
      const known = narrow(bySpelling.get(key))
      if (number !== undefined || known.length === 0) return []
      return narrow([...known, ...nearlyNamed()])
    }

    // An id of 0 stands for any pupil whom the game does not know.
    if (key === '')
      return result.pupilId ? only(narrow(bySender.get(senderOf(result) ?? ''))) : undefined
    const named = narrow(byName.get(number === undefined ? key : `#${number}`))
    // Classes share devices, so a sender from another class gives way to a namesake in this one.
    const senders = narrow(bySender.get(senderOf(result) ?? ''))
    const sender = only(senders)
    const isElsewhere = sender && pupils.get(sender)?.classId && !isInClass(sender)
    if (sender && !(isElsewhere && named.some(isInClass))) return sender
    const owner = only(named.length > 0 ? named : spelledSo())
    if (classId && owner && !isInClass(owner) && nearlyNamed().some(isInClass)) return undefined
    // The same task from another sender is either a second device or a namesake.
    return owner && !tasksDone.has(`${owner} ${taskOf(result)}`) ? owner : undefined
  }

  facts.pupils.forEach((pupil, id) => addPupil(id, pupil))
  facts.results.forEach(addResult)
  return { find, addPupil, addResult }
}

/** A pupil of no class, and the others whom they may be. */
export interface Offer {
  id: string
  candidates: string[]
}

export function findOffers(pupils: Facts['pupils'], limit: number): Offer[] {
  const all = Array.from(pupils, ([id, pupil]) => ({ id, ...pupil, words: wordsOf(pupil.name) }))
  const offers: Offer[] = []
  for (const { id, name, classId, apartFrom, words } of all) {
    if (classId || offers.length >= limit) continue
    const number = listNumberOf(name)
    const candidates = all.filter((other) => {
      // Two pupils of no class are offered once, and the fuller name is the one to keep.
      const isTarget =
        other.classId || (other.name.length - name.length || Number(other.id < id)) > 0
      if (!isTarget || apartFrom?.includes(other.id) || other.apartFrom?.includes(id)) return false
      return (number !== undefined && other.number === number) || areNear(words, other.words)
    })
    if (candidates.length > 0) offers.push({ id, candidates: candidates.map((other) => other.id) })
  }
  return offers
}
