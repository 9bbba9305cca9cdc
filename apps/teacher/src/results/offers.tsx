import { Button } from '@lexicade/ui-kit/button'
import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { joinPupils, keepApart } from '../library/classes.ts'
import { NO_CLASS } from '../record/facts.ts'
import type { Gradebook, PupilRecord } from '../record/gradebook.ts'
import { findOffers } from '../record/owners.ts'
import type { RecordProps } from './props.ts'
import { shortDate } from './short-date.ts'
import { ShortList } from './short-list.tsx'

const MAX_OFFERS = 150
const MAX_CANDIDATES = 8
const SHOWN = 3

function labelWithClass({ classes }: Gradebook, { label, classId }: PupilRecord): string {
  return classId === NO_CLASS ? label : `${label}, ${classes.get(classId)?.name}`
}

function lastWorkOf({ work }: PupilRecord): string {
  const last = work.at(-1)
  if (!last) return ''
  return `${last.assignment.subject.title} · ${shortDate(last.first.result.date)} · ${last.first.percent}%`
}

/** Asks about the names that may be one pupil's. With `classId`, only those that concern that class. */
export function Offers({
  library,
  gradebook,
  classId,
}: RecordProps & { classId?: string }): VNode | null {
  const [book, stored] = [gradebook.value, library.pupils.all.value]
  const offers = useMemo(() => findOffers(stored, MAX_OFFERS), [stored])
  const rows = offers.flatMap(({ id, candidates }) => {
    const pupil = book.pupils.get(id)
    const others = candidates
      .slice(0, MAX_CANDIDATES)
      .flatMap((each) => book.pupils.get(each) ?? [])
    if (!pupil || (classId && ![pupil, ...others].some((each) => each.classId === classId)))
      return []
    return (
      <li key={id}>
        <p>
          <b>
            Who is “<bdi>{pupil.label}</bdi>”?
          </b>
          <small>{lastWorkOf(pupil)}</small>
        </p>
        <div class="toolbar">
          {others.map((other) => (
            <Button key={other.id} onClick={() => joinPupils(library, id, other.id)}>
              {labelWithClass(book, other)}
            </Button>
          ))}
          <Button
            variant="quiet"
            onClick={() =>
              keepApart(
                library,
                id,
                others.map((other) => other.id),
              )
            }
          >
            Someone else
          </Button>
        </div>
      </li>
    )
  })
  if (rows.length === 0) return null
  return (
    <section class="panel lx-stack offers" aria-label="Names to check">
      <h2>
        Names to check <small>{rows.length}</small>
      </h2>
      <ShortList class="rows" rows={rows} shown={SHOWN} />
    </section>
  )
}
