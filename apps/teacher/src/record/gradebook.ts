import type { IsoDate } from '@lexicade/engine-core/calendar'
import { addTo } from '../model/groups.ts'
import { hashOf } from '../model/hash.ts'
import type { Catalogue, Subject } from './catalogue.ts'
import { NO_CLASS, type Facts, type Pupil, type StoredResult } from './facts.ts'
import { createMarker, type Column, type Marks } from './marker.ts'
import { compareNames } from './names.ts'

export interface Attempt {
  id: string
  result: StoredResult
  marks: Marks
  /** First time and with no hint, as the games and an LMS count it. */
  right: number
  /** Of the items that were asked. */
  percent: number
}

/** One pupil's attempts at one assignment, in order. */
export interface Work {
  pupil: PupilRecord
  assignment: Assignment
  attempts: Attempt[]
  first: Attempt
  best: Attempt
}

/** One class's work on one list or lesson, across its versions and games. */
export interface Assignment {
  id: string
  classId: string
  subject: Subject
  /** That of its first result. */
  date: IsoDate
  work: Work[]
}

export interface PupilRecord extends Pupil {
  id: string
  classId: string
  /** The name, made unique in the class. */
  label: string
  work: Work[]
  /** The codes whose material is not on this device. */
  waiting: { id: string; result: StoredResult }[]
}

export interface ClassRecord {
  id: string
  name: string
  pupils: PupilRecord[]
  /** The newest first. */
  assignments: Assignment[]
}

export interface Gradebook {
  /** By name, then the pupils of no class. */
  classes: ReadonlyMap<string, ClassRecord>
  pupils: ReadonlyMap<string, PupilRecord>
}

const inOrder = ([, a]: [string, StoredResult], [, b]: [string, StoredResult]): number =>
  Number(a.date > b.date) - Number(a.date < b.date) ||
  a.attempt - b.attempt ||
  a.addedAt - b.addedAt

function labelPupils(pupils: PupilRecord[]): void {
  pupils.sort(
    (a, b) => (a.number ?? 0) - (b.number ?? 0) || compareNames(a, b) || (a.id < b.id ? -1 : 1),
  )
  const byName = new Map<string, PupilRecord[]>()
  for (const pupil of pupils) addTo(byName, pupil.name || 'No name', pupil)
  for (const [name, namesakes] of byName) {
    namesakes.forEach((pupil, at) => {
      pupil.label = namesakes.length > 1 ? `${name} (${pupil.number ?? at + 1})` : name
    })
  }
}

function attemptOf(id: string, result: StoredResult, marks: Marks): Attempt {
  let right = 0
  for (const { verdict } of marks.values()) right += Number(verdict === 'right')
  return { id, result, marks, right, percent: Math.round((100 * right) / (marks.size || 1)) }
}

/** Works out every report from the stored facts, with the keys as they are now. */
export function createGradebook(facts: Facts, catalogue: Catalogue): Gradebook {
  const named = Array.from(facts.classes, ([id, { name }]) => ({ id, name })).sort(compareNames)
  const classes = new Map<string, ClassRecord>()
  for (const each of [...named, { id: NO_CLASS, name: 'No class' }]) {
    classes.set(each.id, { ...each, pupils: [], assignments: [] })
  }
  const pupils = new Map<string, PupilRecord>()
  const assignments = new Map<string, Assignment>()
  const markers = new Map<string, ReturnType<typeof createMarker>>()
  const works = new Map<string, Work>()

  function enrol(id: string, pupil: Pupil): PupilRecord {
    const classId = pupil.classId && classes.has(pupil.classId) ? pupil.classId : NO_CLASS
    const record = { ...pupil, id, classId, label: '', work: [], waiting: [] }
    pupils.set(id, record)
    classes.get(classId)?.pupils.push(record)
    return record
  }

  function assignmentOf(classId: string, subject: Subject, date: IsoDate): Assignment {
    const known = assignments.get(`${classId} ${subject.key}`)
    if (known) return known
    const assignment = { id: hashOf(subject.key), classId, subject, date, work: [] }
    assignments.set(`${classId} ${subject.key}`, assignment)
    classes.get(classId)?.assignments.unshift(assignment)
    return assignment
  }

  function addAttempt(pupil: PupilRecord, subject: Subject, attempt: Attempt): void {
    const known = works.get(`${pupil.id} ${subject.key}`)
    if (known) {
      known.attempts.push(attempt)
      if (attempt.percent > known.best.percent) known.best = attempt
      return
    }
    const assignment = assignmentOf(pupil.classId, subject, attempt.result.date)
    const work = { pupil, assignment, attempts: [attempt], first: attempt, best: attempt }
    works.set(`${pupil.id} ${subject.key}`, work)
    pupil.work.push(work)
    assignment.work.push(work)
  }

  facts.pupils.forEach((pupil, id) => enrol(id, pupil))
  for (const [id, result] of [...facts.results].sort(inOrder)) {
    // One tab may have deleted the owner while another added the result.
    const pupil = pupils.get(result.owner) ?? enrol(result.owner, { name: result.pupil })
    if (result.material === '') {
      pupil.waiting.push({ id, result })
      continue
    }
    const subject = catalogue.subjectOf(result)
    const mark = markers.get(subject.key) ?? createMarker(subject)
    markers.set(subject.key, mark)
    addAttempt(pupil, subject, attemptOf(id, result, mark(result, subject.played)))
  }
  for (const each of classes.values()) labelPupils(each.pupils)
  return { classes, pupils }
}

/** The items that anyone was asked, in the material's order. */
export function columnsOf(work: readonly Work[]): Column[] {
  const asked = work.flatMap(({ attempts }) => attempts.flatMap(({ marks }) => [...marks.keys()]))
  return [...new Set(asked)].sort((a, b) => a.number - b.number)
}

export function missingFrom({ work }: Assignment, { id, pupils }: ClassRecord): PupilRecord[] {
  const handedIn = new Set(work.map(({ pupil }) => pupil))
  return id === NO_CLASS ? [] : pupils.filter((pupil) => !handedIn.has(pupil))
}
