import type { Play } from '@lexicade/engine-core/route'
import type { PupilId } from '@lexicade/ui-kit/pupils'

export interface LessonRoute {
  kind: 'lesson'
  /** The link of a list or a lesson, with its options. */
  fragment: string
  /** Without one, the game asks who is playing. It is never in the address. */
  pupil?: PupilId
  play?: Play
}

export type Route = { kind: 'warm-up'; play?: Play } | LessonRoute

/** A lesson's link is only recognised here. Its reader downloads with the lesson. */
export function parseRoute(fragment: string): Route | undefined {
  return /^#(ready|lesson|list)=/.test(fragment) ? { kind: 'lesson', fragment } : undefined
}

/** The warm-up is at the plain address. */
export function formatRoute(route: Route): string {
  return route.kind === 'lesson' ? route.fragment : ''
}
