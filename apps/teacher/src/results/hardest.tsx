import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import type { VNode } from 'preact'
import type { Library } from '../library/library.ts'
import type { Work } from '../record/gradebook.ts'
import { difficultiesOf, type Difficulty } from '../record/statistics.ts'
import { sparkIcon } from '../ui/icons.ts'
import { Picture } from '../ui/picture.tsx'
import { ReviewDialog } from './review-dialog.tsx'
import { Bar } from './score.tsx'

const SHOWN = 6
const MISTAKES_SHOWN = 3

function Row({ column, work, asked, missed, mistakes }: Difficulty): VNode {
  return (
    <li>
      {column.picture ? (
        <Picture name={column.picture} size={40} />
      ) : (
        <span class="no-picture" aria-hidden="true">
          {column.entry ? Array.from(column.label)[0] : '?'}
        </span>
      )}
      <div>
        <p>
          <b dir="auto">{column.label}</b>{' '}
          <small>
            {column.question && 'Answer: '}
            <bdi>{column.detail}</bdi>
          </small>
        </p>
        {asked > 1 && <Bar part={missed} whole={asked} />}
        <p class="lx-note mistakes">
          {asked > 1 && (
            <span>
              {missed} of {asked} missed it
            </span>
          )}
          {asked === 1 &&
            mistakes.length === 0 &&
            (work.first.marks.get(column)?.verdict === 'hinted' ? 'Needed a hint' : 'Missed')}
          {mistakes.slice(0, MISTAKES_SHOWN).map(([answer, count]) => (
            <span key={answer} class="mistake">
              “<bdi>{answer}</bdi>”{count > 1 && ` × ${count}`}
            </span>
          ))}
        </p>
      </div>
    </li>
  )
}

interface HardestProps {
  library: Library
  work: readonly Work[]
  /** For the review's title. Never a pupil's name, which would travel in its link. */
  name: string
}

export function Hardest({ library, work, name }: HardestProps): VNode | null {
  const { dialogs } = useShell()
  const difficulties = difficultiesOf(work)
  const [hardest] = difficulties
  if (!hardest) return null
  const review = <ReviewDialog library={library} name={name} difficulties={difficulties} />
  return (
    <section class="panel lx-stack" aria-label="To teach again">
      <div class="toolbar">
        <h2 class="spacer">To teach again</h2>
        <Button icon={sparkIcon} onClick={() => dialogs.open(review)}>
          Review…
        </Button>
      </div>
      <ol class="hardest">
        {difficulties.slice(0, SHOWN).map((each, at) => (
          <Row key={at} {...each} />
        ))}
      </ol>
    </section>
  )
}
