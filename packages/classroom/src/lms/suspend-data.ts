import { decodeLink, encodeLink, type LinkFormat } from '@lexicade/engine-core/link'
import type { SavedRound } from '@lexicade/engine-core/rounds'
import { effect } from '@preact/signals'
import * as v from 'valibot'
import type { SavedWork } from '../pupils/register.ts'
import type { ScormSession } from './scorm-api.ts'

/** What the LMS keeps for the pupil to resume from, on any device. */
export const resumeLink: LinkFormat<readonly SavedRound<unknown>[]> = {
  kind: 'resume',
  version: 1,
  schema: v.array(v.tuple([v.string(), v.unknown()])),
  maxBytes: 1_000_000,
}

/** SCORM 1.2's limit. On another device, a longer round resumes from where it last fitted. */
const MAX_SUSPEND_DATA = 4096
/** A commit blocks the page for a request, in most LMSs. */
const COMMIT_EVERY_MS = 10_000

/** Takes in the round that the LMS holds, and from then on keeps the LMS's copy up to date. */
export async function syncSuspendData(
  session: ScormSession,
  work: SavedWork,
  isOwn: (key: string) => boolean,
): Promise<void> {
  const kept = await decodeLink(resumeLink, session.get('cmi.suspend_data')).catch(() => undefined)
  if (kept) work.mergeIn(kept)
  let timer: ReturnType<typeof setTimeout> | undefined
  let latest = 0

  async function suspend(rounds: readonly SavedRound<unknown>[]): Promise<void> {
    const own = ++latest
    const data = await encodeLink(resumeLink, rounds)
    if (own !== latest || data.length > MAX_SUSPEND_DATA) return
    session.set({ 'cmi.suspend_data': data })
    timer ??= setTimeout(() => {
      timer = undefined
      session.commit()
    }, COMMIT_EVERY_MS)
  }

  effect(() => void suspend(work.read().filter(([key]) => isOwn(key))))
}
