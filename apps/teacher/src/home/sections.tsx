import { Button } from '@lexicade/ui-kit/button'
import { Choice } from '@lexicade/ui-kit/fields'
import { checkIcon } from '@lexicade/ui-kit/icons'
import { LEVEL_NAMES, READY_LESSONS } from '@lexicade/word-data/ready-lessons'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Library } from '../library/library.ts'
import type { Organiser } from '../library/organiser.ts'
import type { Draft } from '../model/draft.ts'
import { SelectionBar, UndoBar } from './action-bars.tsx'
import { Cards } from './cards.tsx'
import { MaterialCard } from './material-card.tsx'

const LEVELS = ['A1', 'A2', 'B1'] as const
const LEVEL_FILTERS = { all: 'All', A1: 'A1', A2: 'A2', B1: 'B1' }
/** Whole rows of two or four cards. */
const FIRST_OWN = 12
const FIRST_OF_EACH_LEVEL = 4

interface SectionProps {
  library: Library
  organiser: Organiser
  /** The items that the search box and the kind let through. */
  filter<Item>(items: readonly Item[], draftOf: (item: Item) => Draft): readonly Item[]
}

export function MyMaterial({ filter, ...props }: SectionProps): VNode {
  const { library, organiser } = props
  const [ticked, setTicked] = useState<readonly string[]>()
  const all = library.mine.value
  const found = filter(all, ({ draft }) => draft)
  const selected = all.length > 0 ? ticked?.filter((id) => library.items.get(id)) : undefined
  const selectionOf = (id: string): { isTicked: boolean; onToggle(): void } | undefined =>
    selected && {
      isTicked: selected.includes(id),
      onToggle: () =>
        setTicked(
          selected.includes(id) ? selected.filter((each) => each !== id) : [...selected, id],
        ),
    }

  return (
    <>
      {all.length > 0 && (
        <section class="lx-stack home-section" aria-labelledby="my-material">
          <div class="toolbar on-wall">
            <h2 id="my-material" class="spacer">
              My material <small>{all.length}</small>
            </h2>
            <Button icon={checkIcon} onClick={() => setTicked(selected ? undefined : [])}>
              {selected ? 'Done' : 'Select'}
            </Button>
          </div>
          {found.length === 0 && <p class="lx-note">None of yours matches.</p>}
          <Cards items={found} firstCount={FIRST_OWN}>
            {({ id, draft }) => (
              <MaterialCard key={id} {...props} id={id} draft={draft} selection={selectionOf(id)} />
            )}
          </Cards>
        </section>
      )}
      {selected ? (
        <SelectionBar organiser={organiser} ids={selected} onDone={() => setTicked(undefined)} />
      ) : (
        <UndoBar organiser={organiser} />
      )}
    </>
  )
}

export function ReadyMaterial({ filter, ...props }: SectionProps): VNode {
  const [shown, setShown] = useState<keyof typeof LEVEL_FILTERS>('all')
  const found = filter(READY_LESSONS, ({ material }) => material)
  const levels = LEVELS.filter((level) => shown === 'all' || shown === level)
    .map((level) => ({ level, items: found.filter((ready) => ready.level === level) }))
    .filter(({ items }) => items.length > 0)
  return (
    <section class="lx-stack home-section" aria-labelledby="ready-material">
      <div class="toolbar">
        <h2 id="ready-material" class="spacer" tabindex={-1}>
          Ready material <small>{READY_LESSONS.length}</small>
        </h2>
        <Choice<keyof typeof LEVEL_FILTERS>
          label="Level"
          options={LEVEL_FILTERS}
          value={shown}
          onChange={setShown}
        />
      </div>
      {levels.length === 0 && <p class="lx-note">No ready material matches.</p>}
      {levels.map(({ level, items }) => (
        <div key={level} class="lx-stack">
          <h3 class="level">
            <b>{level}</b> {LEVEL_NAMES[level]}
          </h3>
          <Cards items={items} firstCount={shown === 'all' ? FIRST_OF_EACH_LEVEL : items.length}>
            {({ id, topic, material }) => (
              <MaterialCard key={id} {...props} id={id} topic={topic} draft={material} />
            )}
          </Cards>
        </div>
      ))}
      <p class="lx-note">Ready material is model-written: read it through before you set it.</p>
    </section>
  )
}
