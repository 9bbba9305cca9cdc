import { READY_LESSONS } from '@lexicade/word-data/ready-lessons'
import { RETIRED_LESSONS } from '@lexicade/word-data/retired-lessons'
import { createCatalogue, versionOf, type Catalogue, type Source } from '../record/catalogue.ts'
import type { Library, Playable } from './library.ts'

const RETIRED = RETIRED_LESSONS.map(({ id, lesson }) => ({ id, material: lesson }))

/** The teacher's finished material, last edited first. */
export const ownSources = ({ mine, finish }: Library): Source[] =>
  mine.value.flatMap(({ id, draft }) => {
    const material = finish(draft)
    return material ? { id, material } : []
  })

/** Every version that a result may belong to. */
export const catalogueOf = (library: Library): Catalogue =>
  createCatalogue({
    own: ownSources(library),
    ready: READY_LESSONS,
    retired: RETIRED,
    versions: library.versions.all.value,
    origins: [...library.origins.all.value.values()],
  })

/** Call it whenever material, or a part of it, may reach pupils. With no `id`, it is that of the equal item. */
export function rememberShared(
  library: Library,
  { isReady, material, id }: Omit<Playable, 'id'> & { id?: string },
): void {
  if (isReady) return
  const isEqual = (source: Source): boolean =>
    versionOf(source.material).fingerprint === versionOf(material).fingerprint
  const source = id ? library.findPlayable(id) : ownSources(library).find(isEqual)
  library.keepVersion(material, source?.id, source && !isEqual(source))
}
