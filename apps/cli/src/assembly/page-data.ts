import { HOSTING_TAG, type Hosting } from '@lexicade/classroom/hosting'
import { editMeta } from './html.ts'
import { editPages, type Site } from './site.ts'

interface Directory {
  name: string
  games: object[]
}

/** Tells the site's pages how they are hosted. */
export function addHosting(site: Site, facts: Hosting): void {
  editPages(site, (html) => editMeta<Hosting>(html, HOSTING_TAG, (was) => ({ ...was, ...facts })))
}

/** Changes what the site's pages know of the portal and the other games, if they know of any. */
export function editDirectory(site: Site, edit: (was: Directory) => Directory | undefined): void {
  editPages(site, (html) =>
    editMeta<Directory>(html, 'lexicade-directory', (was) => was && edit(was)),
  )
}
