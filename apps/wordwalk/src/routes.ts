import type { Play } from '@lexicade/engine-core/route'

export type Route =
  | { kind: 'warm-up'; play?: Play }
  /** `attempt` is the key of one pupil's saved round. Without it, a new pupil begins. */
  | { kind: 'lesson'; fragment: string; attempt?: string; play?: Play }

/** A lesson's link is only recognised here. Its reader downloads with the lesson. */
export function parseRoute(fragment: string): Route | undefined {
  return /^#(ready|lesson)=/.test(fragment) ? { kind: 'lesson', fragment } : undefined
}

/** The warm-up is at the plain address. */
export function formatRoute(route: Route): string {
  return route.kind === 'lesson' ? route.fragment : ''
}
