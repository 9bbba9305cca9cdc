import type { VNode } from 'preact'
import { PLACES, type Place } from '../../content/places.ts'
import { NAMES, type Exchange } from '../../content/story/characters.ts'
import { Alien } from './alien.tsx'
import './chat.css'

interface ChatProps {
  exchange: Exchange
  place: Place
  /** Makes the messages arrive one by one, and hears each. */
  onMessage?(at: number): void
}

export function Chat({ exchange, place, onMessage }: ChatProps): VNode {
  return (
    <ol class={onMessage ? 'chat chat-live' : 'chat'} style={{ background: PLACES[place].sky }}>
      {exchange.map(({ who, mood, text }, at) => (
        <li
          class={`chat-${who}`}
          style={{ '--turn': at }}
          onAnimationStart={(event) => event.target === event.currentTarget && onMessage?.(at)}
        >
          <Alien who={who} mood={mood} />
          <p>
            <b>{NAMES[who]}</b> {text}
          </p>
        </li>
      ))}
    </ol>
  )
}
