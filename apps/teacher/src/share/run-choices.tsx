import { Button } from '@lexicade/ui-kit/button'
import { Choice, Toggle } from '@lexicade/ui-kit/fields'
import { Icon } from '@lexicade/ui-kit/icon'
import { checkIcon, downIcon } from '@lexicade/ui-kit/icons'
import { ACTIVITY_NAMES } from '@lexicade/word-data/run-options'
import type { VNode } from 'preact'
import type { Game } from '../games/games.ts'
import { presetsOf, tickedActivities, tickedGames, type Offer } from './offer.ts'
import type { Ticks } from './ticks.ts'
import '../ui/tick.css'
import './run-choices.css'

const MODES = { practice: 'Practice', test: 'Test', projector: 'Projector' }

export type Mode = keyof typeof MODES

const MODE_NOTES: Record<Mode, string> = {
  practice: 'Pupils see each answer, and what they miss comes back.',
  test: 'Shuffled, with one try and no answers until the end. It is not cheat-proof: the link holds the answers, and a pupil can give another name.',
  projector: 'You lead the class from one screen, reveal each answer, and score teams.',
}

export function ModeChoice({ mode, onChange }: { mode: Mode; onChange(mode: Mode): void }): VNode {
  return (
    <div class="mode-choice">
      <Choice label="How to run it" options={MODES} value={mode} onChange={onChange} />
      <p class="lx-note">{MODE_NOTES[mode]}</p>
    </div>
  )
}

interface TickListProps {
  label: string
  /** One that has a `lack` cannot be ticked. */
  items: { id: string; name: string; lack?: string; picture?: string }[]
  ticked: readonly string[]
  onChange(skipped: string[]): void
}

/** The last tick stays, as a link must hold something to play. */
function TickList({ label, items, ticked, onChange }: TickListProps): VNode {
  const open = items.filter(({ lack }) => !lack).map(({ id }) => id)
  const toggle = (id: string): void =>
    onChange(open.filter((each) => ticked.includes(each) === (each === id)))
  return (
    <div class="tick-list" role="group" aria-label={label}>
      {items.map(({ id, name, lack, picture }) => (
        <label key={id} class={lack ? 'tick-row tick-row-unable' : 'tick-row'}>
          <span class="tick">
            <input
              type="checkbox"
              checked={ticked.includes(id)}
              disabled={Boolean(lack) || ticked.join() === id}
              onChange={() => toggle(id)}
            />
            {ticked.includes(id) && <Icon path={checkIcon} size={20} />}
          </span>
          {picture && <img src={picture} alt="" />}
          <span>
            {name} {lack && <small>{lack}</small>}
          </span>
        </label>
      ))}
    </div>
  )
}

interface GameOptionsProps {
  offer: Offer<Game>
  ticks: Ticks
  onTick(change: Partial<Ticks>): void
}

function Activities({ offer, ticks, onTick }: GameOptionsProps): VNode {
  const ticked = tickedActivities(offer, ticks)
  const total = offer.activities.length
  const presets = presetsOf(offer)
  return (
    <details class="activities">
      <summary>
        {offer.games.length > 1 ? 'WordWalk’s activities' : 'Activities'}{' '}
        <small>{ticked.length === total ? 'All' : `${ticked.length} of ${total}`}</small>
        <Icon path={downIcon} />
      </summary>
      {presets.length > 1 && (
        <div class="presets">
          {presets.map(({ name, skipped }) => (
            <Button key={name} onClick={() => onTick({ skippedActivities: skipped })}>
              {name}
            </Button>
          ))}
        </div>
      )}
      <TickList
        label="Activities"
        items={offer.activities.map(({ activity: id, lack }) => ({
          id,
          name: ACTIVITY_NAMES[id],
          lack,
        }))}
        ticked={ticked}
        onChange={(skippedActivities) => onTick({ skippedActivities })}
      />
    </details>
  )
}

/** Which games are played, where there are several, and each one's own options. */
export function GameOptions(props: GameOptionsProps): VNode {
  const { offer, ticks, onTick } = props
  const games = tickedGames(offer, ticks)
  const isInTurn = offer.games.length > 1
  return (
    <>
      {isInTurn && (
        <TickList
          label="Games to play"
          items={offer.games.map(({ id, title, problem, picture }) => ({
            id,
            name: title,
            lack: problem,
            picture,
          }))}
          ticked={games}
          onChange={(skippedGames) => onTick({ skippedGames })}
        />
      )}
      {games.includes('wordwalk') && <Activities {...props} />}
      {games.includes('bookworm') && (
        <Toggle
          label={isInTurn ? 'Fire in Bookworm' : 'Fire'}
          note="Tiles catch fire, and must be used in time."
          value={ticks.hasFire}
          onChange={(hasFire) => onTick({ hasFire })}
        />
      )}
    </>
  )
}
