import { seedRandom } from '@lexicade/engine-core/random'
import { downloadJson } from '@lexicade/ui-kit/download-json'
import type { ItemResult } from '@lexicade/word-data/item-result'
import { isWordList, type Material } from '@lexicade/word-data/material'
import { keepOwnPictures } from '@lexicade/word-data/open-material'
import { splitRunOptions } from '@lexicade/word-data/run-options'
import { createCourse, type Course } from '../material/course.ts'
import { keyFor, MAX_NAME_LENGTH, type PupilId } from '../pupils/pupils.ts'
import type { Register } from '../pupils/register.ts'
import { MATERIAL_FILE } from './package-files.ts'
import { formatTimespan, interactionValues, scoreValues } from './report.ts'
import { openScormSession, type ScormSession } from './scorm-api.ts'
import { syncSuspendData } from './suspend-data.ts'

/** The LMS that a SCORM package runs in. */
export interface Lms {
  /** `undefined` if the LMS is absent, or has refused. */
  pupil?: PupilId
  /** Whether the LMS has the result. It takes only that of the package's own course. */
  report(course: Course, results: readonly ItemResult[]): boolean
}

const STATUS = 'cmi.core.lesson_status'
/** Holds when the attempt began, so that a new attempt gets rounds of its own and nothing is deleted. */
const ATTEMPT = 'cmi.core.lesson_location'
const FINISHED = ['completed', 'passed', 'failed']

/** Whether the LMS takes what it is sent. */
function begin(session: ScormSession): boolean {
  const began = Date.now()
  if (session.get(ATTEMPT) === '') session.set({ [ATTEMPT]: began })
  if (session.get(STATUS) === 'not attempted') session.set({ [STATUS]: 'incomplete' })
  session.set({ 'cmi.core.exit': 'suspend' })
  // Chrome refuses a blocking request from a page that is closing, so it is made when the page hides too.
  document.addEventListener('visibilitychange', () => document.hidden && session.commit())
  addEventListener('pagehide', () => {
    session.set({ 'cmi.core.session_time': formatTimespan(Date.now() - began) })
    session.finish()
  })
  return session.commit()
}

function enrol(session: ScormSession, { pupils }: Register): PupilId {
  const studentId = session.get('cmi.core.student_id')
  const id = Math.abs(seedRandom(`${studentId} ${session.get(ATTEMPT)}`)[0] ?? 1)
  // SCORM gives “Family, First”.
  const given = session.get('cmi.core.student_name').split(',').reverse().join(' ').trim()
  const name = (given || studentId).slice(0, MAX_NAME_LENGTH)
  pupils.update((all) => [...all.filter((pupil) => pupil.id !== id), { id, name }])
  return id
}

/** `link` is that of the package's material, with its options. */
export async function connectLms(link: string, register: Register): Promise<Lms> {
  const [fragment, options] = splitRunOptions(link)
  const material = await downloadJson<Material>(MATERIAL_FILE)
  if (isWordList(material)) await keepOwnPictures(fragment, material)
  const session = openScormSession()
  if (!session || !begin(session)) return { report: () => false }

  const { id } = createCourse(material, options)
  const pupil = enrol(session, register)
  await syncSuspendData(session, register.work, (key) => key === keyFor(id, pupil))
  return {
    pupil,
    report(course, results) {
      if (course.id !== id) return false
      if (FINISHED.includes(session.get(STATUS))) return session.commit()
      // Interactions are optional in SCORM 1.2, so an LMS that refuses them has not failed.
      session.set(interactionValues(material, results))
      const isScored = results.length === 0 || session.set(scoreValues(results))
      return isScored && session.set({ [STATUS]: 'completed' }) && session.commit()
    },
  }
}
