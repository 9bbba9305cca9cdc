import { Choice } from '@lexicade/ui-kit/fields'
import type { VNode } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import type { Library } from '../library/library.ts'
import type { Organiser } from '../library/organiser.ts'
import { nounOf, type Draft } from '../model/draft.ts'
import { search } from '../model/search.ts'
import { SearchField } from '../ui/search-field.tsx'
import { BackupPanel, type BackupStatus } from './backup-panel.tsx'
import { Hero } from './hero.tsx'
import { OtherAddress } from './other-address.tsx'
import { MyMaterial, ReadyMaterial } from './sections.tsx'
import './home.css'

const KINDS = { all: 'Everything', list: 'Word lists', lesson: 'Lessons' }

export interface HomeProps {
  library: Library
  organiser: Organiser
  backup: BackupStatus
}

export function Home({ backup, ...props }: HomeProps): VNode {
  const { library } = props
  const [query, setQuery] = useState('')
  const [kind, setKind] = useState<keyof typeof KINDS>('all')
  const count = library.items.size.value
  const seen = useRef(new Set(library.items.all.peek().keys())).current

  // What has just been imported, merged or restored must not hide behind a search, or off screen.
  useEffect(() => {
    const seenBefore = seen.size
    for (const id of library.items.all.peek().keys()) seen.add(id)
    if (seen.size === seenBefore) return
    setQuery('')
    setKind('all')
    scrollTo(0, 0)
  }, [count])

  function filter<Item>(items: readonly Item[], draftOf: (item: Item) => Draft): readonly Item[] {
    const ofKind = items.filter((item) => kind === 'all' || nounOf(draftOf(item)) === kind)
    return search(ofKind, query, draftOf)
  }

  const backupPanel = <BackupPanel library={library} backup={backup} />
  return (
    <>
      <Hero library={library} isWelcome={count === 0} />
      <OtherAddress hasWork={count > 0 || library.pupils.size.value > 0} />
      <div class="home-search" role="search">
        <SearchField label="Search titles and words" value={query} onChange={setQuery} />
        <Choice<keyof typeof KINDS> label="Kind" options={KINDS} value={kind} onChange={setKind} />
      </div>
      <MyMaterial {...props} filter={filter} />
      {count > 0 && query === '' && backupPanel}
      <ReadyMaterial {...props} filter={filter} />
      {count === 0 && backupPanel}
    </>
  )
}
