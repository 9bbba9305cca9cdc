export type Route =
  | { screen: 'library' | 'results' }
  | { screen: 'edit' | 'worksheet' | 'class' | 'pupil'; id: string }
  | { screen: 'report'; id: string; assignmentId: string }

const WITH_ID = ['edit', 'worksheet', 'class', 'pupil'] as const

/** Any fragment that names no other screen, such as the older `#lessons`, opens the library. */
export function parseRoute(fragment: string): Route {
  const [, name, id, assignmentId] =
    /^#(\w+)(?:\/([\w-]{1,80}))?(?:\/([\w-]{1,80}))?$/.exec(fragment) ?? []
  const screen = WITH_ID.find((each) => each === name)
  if (id && screen) return { screen, id }
  if (id && assignmentId && name === 'report') return { screen: name, id, assignmentId }
  return { screen: name === 'results' ? name : 'library' }
}

export function hrefOf(route: Route): string {
  if (route.screen === 'report') return `#report/${route.id}/${route.assignmentId}`
  return 'id' in route ? `#${route.screen}/${route.id}` : `#${route.screen}`
}

export function goTo(route: Route): void {
  location.hash = hrefOf(route)
}

export const isInRecord = ({ screen }: Route): boolean =>
  ['results', 'class', 'pupil', 'report'].includes(screen)
