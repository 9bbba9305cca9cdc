import { PACKAGE_FRAGMENT, type MaterialRoute } from '../material/route.ts'
import type { Register } from '../pupils/register.ts'
import type { Lms } from './connect.ts'

let connecting: Promise<Lms> | undefined

/** The first step of opening material. In a SCORM package the LMS says who is playing, and a window that was
 * opened to make a package only sends its files. */
export async function connectIfPackaged(
  route: MaterialRoute,
  register: Register,
): Promise<{ route: MaterialRoute; lms?: Lms }> {
  if (route.fragment === PACKAGE_FRAGMENT) await (await import('./send-files.ts')).sendFiles()
  const link = globalThis.document?.documentElement?.dataset.scorm
  if (link === undefined) return { route }
  const { connectLms } = await import('./connect.ts')
  const lms = await (connecting ??= connectLms(link, register))
  return { route: { ...route, pupil: lms.pupil ?? route.pupil }, lms }
}
