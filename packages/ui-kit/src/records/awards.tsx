import type { VNode } from 'preact'
import { Icon } from '../controls/icon.tsx'
import './awards.css'

export interface Award {
  name: string
  /** How it is earned. */
  note: string
  icon: string
  /** A light colour, because the icon is in ink. */
  colour: string
  /** How often it has been earned. At 0 its medal is only an outline. */
  count?: number
}

/** A shelf of medals. */
export function Awards({ of }: { of: readonly Award[] }): VNode {
  return (
    <ul class="lx-awards">
      {of.map(({ name, note, icon, colour, count }) => (
        <li key={name}>
          <span
            class={`lx-medal ${count === 0 ? 'lx-medal-unearned' : ''}`}
            style={{ '--medal': colour }}
          >
            <Icon path={icon} />
          </span>
          <p>
            <b>
              {count} {name}
            </b>
            <small>{note}</small>
          </p>
        </li>
      ))}
    </ul>
  )
}
