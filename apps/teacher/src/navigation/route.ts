export type Route = { screen: 'library' | 'results' } | { screen: 'edit' | 'worksheet'; id: string }

/** Any fragment that names no other screen, such as the older `#lessons`, opens the library. */
export function parseRoute(fragment: string): Route {
  const [, screen, id] = /^#(\w+)(?:\/([\w-]{1,80}))?$/.exec(fragment) ?? []
  if (id && (screen === 'edit' || screen === 'worksheet')) return { screen, id }
  return { screen: screen === 'results' ? screen : 'library' }
}

export function hrefOf(route: Route): string {
  return 'id' in route ? `#${route.screen}/${route.id}` : `#${route.screen}`
}

export function goTo(route: Route): void {
  location.hash = hrefOf(route)
}
