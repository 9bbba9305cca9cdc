import { decodeLink, encodeLink, type LinkFormat } from '@lexicade/engine-core/link'
import { seedRandom } from '@lexicade/engine-core/random'
import type { SavedRound } from '@lexicade/engine-core/rounds'
import { downloadJson } from '@lexicade/ui-kit/download-json'
import type { ItemResult } from '@lexicade/word-data/item-result'
import { isWordList, type Material } from '@lexicade/word-data/material'
import { keepOwnPictures } from '@lexicade/word-data/open-material'
import { effect } from '@preact/signals'
import * as v from 'valibot'
import { createCourse, type Course } from '../material/course.ts'
import { MAX_NAME_LENGTH, pupilIn, type PupilId } from '../pupils/pupils.ts'
import type { Register } from '../pupils/register.ts'
import { MATERIAL_FILE } from './package-files.ts'
import { formatTimespan, interactionValues, scoreValues } from './report.ts'
import { openScormSession, type ScormSession } from './scorm-api.ts'

/** The LMS that a SCORM package runs in. */
export interface Lms {
  /** `undefined` if the LMS is absent, or has refused. */
  pupil?: PupilId
  /** Whether the LMS has the result. It takes only those of the package's own material. */
  report(course: Course, results: readonly ItemResult[]): boolean
}

/** What the LMS keeps for the pupil to resume from, on any device. */
export const resumeLink: LinkFormat<readonly SavedRound<unknown>[]> = {
  kind: 'resume',
  version: 1,
  schema: v.array(v.tuple([v.string(), v.unknown()])),
  maxBytes: 1_000_000,
}

/** SCORM 1.2's limit. A longer round resumes from this device alone. */
const MAX_SUSPEND_DATA = 4096
/** A commit blocks the page for a request, in most LMSs. */
const COMMIT_EVERY_MS = 10_000
const FINISHED = ['completed', 'passed', 'failed']

function enrol(session: ScormSession, { pupils }: Register): PupilId {
  const [studentId, given] = [
    session.get('cmi.core.student_id'),
    session.get('cmi.core.student_name'),
  ]
  const id = Math.abs(seedRandom(studentId + given)[0] ?? 1)
  // SCORM gives “Family, First”.
  const name = given.split(',').reverse().join(' ').trim().slice(0, MAX_NAME_LENGTH) || studentId
  pupils.update((all) => [...all.filter((pupil) => pupil.id !== id), { id, name }])
  return id
}

/** The LMS's copy is the true one: the pupil may have played elsewhere, or been given a new attempt. */
async function resume(
  session: ScormSession,
  { work }: Register,
  isOwn: (key: string) => boolean,
): Promise<void> {
  const isNew = session.get('cmi.core.lesson_status') === 'not attempted'
  const kept = isNew
    ? []
    : await decodeLink(resumeLink, session.get('cmi.suspend_data')).catch(() => undefined)
  if (kept) work.write([...kept, ...work.read().filter(([key]) => !isOwn(key))])
  if (isNew) session.set({ 'cmi.core.lesson_status': 'incomplete' })
}

function keepInStep(
  session: ScormSession,
  { work }: Register,
  isOwn: (key: string) => boolean,
): void {
  const began = Date.now()
  let timer: ReturnType<typeof setTimeout> | undefined
  let latest = 0

  async function suspend(rounds: readonly SavedRound<unknown>[]): Promise<void> {
    const own = ++latest
    const data = await encodeLink(resumeLink, rounds)
    if (own !== latest) return
    session.set({ 'cmi.suspend_data': data.length <= MAX_SUSPEND_DATA ? data : '' })
    timer ??= setTimeout(() => {
      timer = undefined
      session.commit()
    }, COMMIT_EVERY_MS)
  }

  session.set({ 'cmi.core.exit': 'suspend' })
  effect(() => void suspend(work.read().filter(([key]) => isOwn(key) && !key.includes('&'))))
  // Chrome refuses a blocking request from a page that is closing, so it is made when the page hides too.
  document.addEventListener('visibilitychange', () => document.hidden && session.commit())
  addEventListener('pagehide', () => {
    session.set({ 'cmi.core.session_time': formatTimespan(Date.now() - began) })
    session.finish()
  })
}

/** `fragment` is the link of the package's material. */
export async function connectLms(fragment: string, register: Register): Promise<Lms> {
  const material = (await downloadJson(MATERIAL_FILE)) as Material
  if (isWordList(material)) await keepOwnPictures(fragment, material)
  const session = openScormSession()
  if (!session) return { report: () => false }

  const { fingerprint } = createCourse(material)
  const pupil = enrol(session, register)
  const isOwn = (key: string): boolean => key.startsWith(fingerprint) && pupilIn(key) === pupil
  await resume(session, register, isOwn)
  keepInStep(session, register, isOwn)
  return {
    pupil,
    report(course, results) {
      if (course.fingerprint !== fingerprint) return false
      const isKnown = FINISHED.includes(session.get('cmi.core.lesson_status'))
      // Interactions are optional in SCORM 1.2, so an LMS that refuses them has not failed.
      if (!isKnown) session.set(interactionValues(material, results))
      return (isKnown || session.set(scoreValues(results))) && session.commit()
    },
  }
}
