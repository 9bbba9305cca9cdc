import { countOf } from '@lexicade/engine-core/wording'
import { Caution } from '@lexicade/ui-kit/caution'
import { Figures } from '@lexicade/ui-kit/figures'
import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import type { Tally } from '../library/collect.ts'
import type { Library } from '../library/library.ts'
import { catalogueOf } from '../library/versions.ts'
import './collect.css'

const MAX_NAMES_SHOWN = 40

export interface CollectProps {
  library: Library
  /** The class whose page is open. */
  classId?: string
}

/** The name under which a result is in the record. */
export function ownerName({ results, pupils }: Library, id: string): string {
  return pupils.get(results.get(id)?.owner ?? '')?.name || 'No name'
}

interface TallyProps {
  library: Library
  tally: Tally
  hasNames?: boolean
}

export function TallyView({ library, tally, hasNames = true }: TallyProps): VNode {
  const { added, repeated, unread } = tally
  const catalogue = useMemo(() => catalogueOf(library), [library])
  const results = added.flatMap((id) => library.results.get(id) ?? [])
  const waiting = results.filter((result) => !catalogue.subjectOf(result).played).length
  const unclear = results.flatMap(({ line }) => line ?? [])
  return (
    <>
      <div role="status" class="tally">
        <Figures
          of={{ Added: added.length, Repeated: repeated.length, Unreadable: unread.length }}
        />
      </div>
      {unread.length > 0 && (
        <Caution items={unread.map(({ problem = '' }) => problem)}>
          <b>Not added</b>
        </Caution>
      )}
      {unclear.length > 0 && (
        <Caution items={[...new Set(unclear)]}>
          <b>Added without a name.</b> These codes could belong to the name before them or the one
          after.
        </Caution>
      )}
      {waiting > 0 && (
        <p class="lx-note">
          The list or lesson of {countOf(waiting, 'result')} is not on this device. Import its link
          or file, and the report fills in.
        </p>
      )}
      {hasNames && added.length > 0 && (
        <ul class="chips" aria-label="Added">
          {added
            .slice(-MAX_NAMES_SHOWN)
            .reverse()
            .map((id) => (
              <li key={id} dir="auto">
                {ownerName(library, id)}
              </li>
            ))}
          {added.length > MAX_NAMES_SHOWN && <li>and {added.length - MAX_NAMES_SHOWN} more</li>}
        </ul>
      )}
    </>
  )
}
