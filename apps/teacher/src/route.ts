export type Route = { screen: 'lessons' | 'results' } | { screen: 'edit' | 'worksheet'; id: string }

export function parseRoute(fragment: string): Route {
  const [, screen, id] = /^#(\w+)(?:\/([\w-]{1,80}))?$/.exec(fragment) ?? []
  if (id && (screen === 'edit' || screen === 'worksheet')) return { screen, id }
  return { screen: screen === 'results' ? screen : 'lessons' }
}

export function hrefOf(route: Route): string {
  return 'id' in route ? `#${route.screen}/${route.id}` : `#${route.screen}`
}

export function goTo(route: Route): void {
  location.hash = hrefOf(route)
}
