import { Icon } from '@lexicade/ui-kit/icon'
import { checkIcon, playIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { cloudIcon } from './icons.ts'

export interface Game {
  id: string
  title: string
  description: string
  hasDaily: boolean
  url: string
  icon: string
  picture: string
  /** Otherwise it is listed by its address. */
  isBuiltHere?: boolean
}

/** The card that `lexicade assemble --config` fills in for each game that a host lists. */
export const LISTED_CARD: Game = {
  id: '{{id}}',
  title: '{{title}}',
  description: '{{description}}',
  hasDaily: false,
  url: '{{url}}',
  icon: '{{picture}}',
  picture: '{{picture}}',
}

export function GameCard({ game }: { game: Game }): VNode {
  return (
    <li class="card" data-game={game.id} data-listed={!game.isBuiltHere || undefined}>
      <img class="card-picture" src={game.picture} alt="" width="960" height="600" />
      <div class="card-text">
        <h2>{game.title}</h2>
        <p class="card-description">{game.description}</p>
        <p class="card-offline">
          <Icon path={cloudIcon} size={14} />
          <Icon path={checkIcon} size={14} />
          <span data-slot="offline" />
        </p>
      </div>
      <a class="button button-primary card-play" href={game.url}>
        <Icon path={playIcon} size={16} filled />
        <span>
          <span data-slot="play">Play</span>
          <span class="visually-hidden"> {game.title} </span>
          <small data-slot="resume" />
        </span>
      </a>
    </li>
  )
}
