import type { MaterialRoute } from '@lexicade/classroom/route'
import type { Play } from '@lexicade/engine-core/route'

export { parseMaterialRoute as parseRoute } from '@lexicade/classroom/route'

export type Route = { kind: 'warm-up'; play?: Play } | MaterialRoute

/** The warm-up is at the plain address. */
export function formatRoute(route: Route): string {
  return route.kind === 'material' ? route.fragment : ''
}
