import type { Shell } from '@lexicade/ui-kit/context'

export const HOSTING_TAG = 'lexicade-hosting'
/** At the top of a site: the fragment of each `HostedItem`, by its address. */
export const HOSTED_LINKS_FILE = 'hosted.json'

/** One of a host's own lists, lessons, puzzles or levels. */
export interface HostedItem {
  /** The last part of its short address. It never changes. */
  address: string
  title: string
  /** Such as `12 words`. */
  note: string
}

/** What `lexicade assemble` wrote into the page. A site that is served as it was built has none of it. */
export interface Hosting {
  /** The host's name, such as a school's. */
  name?: string
  /** A file at the top of the site. */
  logo?: string
  content?: HostedItem[]
  /** The game that stands alone here, with the teachers' site in a folder below it. */
  onlyGame?: string
}

export function readHosting(): Hosting {
  const tag = globalThis.document?.querySelector<HTMLMetaElement>(`meta[name=${HOSTING_TAG}]`)
  return JSON.parse(tag?.content ?? '{}')
}

/** The address of a page of the teachers' site, from a game. */
export function teacherUrl({ site, urlOf }: Pick<Shell, 'site' | 'urlOf'>, page = ''): string {
  return urlOf((readHosting().onlyGame ? 'teacher/' : (site.teacherUrl ?? '')) + page)
}
