import type { VNode } from 'preact'

export interface Game {
  id: string
  title: string
  description: string
  hasDaily: boolean
  url: string
  icon: string
  /** A new game has none until `pnpm pictures` has run. */
  picture: string | undefined
}

/** `show-progress.ts` rewrites the parts marked `data-slot`. */
export function GameCard({ game }: { game: Game }): VNode {
  return (
    <li class="card" data-game={game.id}>
      <img class="card-picture" src={game.picture ?? game.icon} alt="" width="960" height="600" />
      <div class="card-text">
        <img class="card-icon" src={game.icon} alt="" width="56" height="56" />
        <h2>{game.title}</h2>
        <p>{game.description}</p>
      </div>
      <div class="card-actions">
        <a class="button button-primary card-play" href={game.url}>
          <span data-slot="play">Play</span>
          <span class="visually-hidden"> {game.title}</span>
        </a>
        {game.hasDaily && (
          <a class="button" href={`${game.url}#daily`}>
            <span data-slot="daily">Today’s daily</span>
            <span class="visually-hidden"> in {game.title}</span>
          </a>
        )}
      </div>
      <p class="card-streak" data-slot="streak" />
    </li>
  )
}
