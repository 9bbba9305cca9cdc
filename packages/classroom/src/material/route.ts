import type { Play } from '@lexicade/engine-core/route'
import type { PupilId } from '../pupils/pupils.ts'

/** A teacher's word list or lesson. */
export interface MaterialRoute {
  kind: 'material'
  /** Its link, with its options. */
  fragment: string
  /** Without one, the game asks who is playing. It is never in the address. */
  pupil?: PupilId
  /** The name that the pupil gave in the game before. It leaves the address, so that no one else inherits it. */
  name?: string
  play?: Play
}

/** Asks a game for its files, to make a SCORM package of. */
export const PACKAGE_FRAGMENT = '#package'

const NAME = /&name=([^&]*)/

/** The link is only recognised here. Its reader downloads with the material. */
export function parseMaterialRoute(fragment: string): MaterialRoute | undefined {
  if (!/^#(ready|lesson|list)=/.test(fragment) && fragment !== PACKAGE_FRAGMENT) return undefined
  const name = new URLSearchParams(NAME.exec(fragment)?.[0]).get('name') ?? undefined
  return { kind: 'material', fragment: fragment.replace(NAME, ''), name }
}
