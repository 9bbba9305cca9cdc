import { Icon } from '@lexicade/ui-kit/icon'
import { checkIcon, shareIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Game } from './game-card.tsx'
import { flameIcon } from './icons.ts'

function Daily({ game }: { game: Game }): VNode {
  return (
    <li>
      <a class="daily" data-daily={game.id} href={`${game.url}#daily`}>
        <span class="daily-icon">
          <img src={game.icon} alt="" width="56" height="56" />
          <Icon path={checkIcon} />
        </span>
        <b>{game.title}</b>
        <small data-slot="note">Today’s daily</small>
        <span class="daily-streak" hidden>
          <Icon path={flameIcon} size={16} filled />
          <span data-slot="streak" />
          <span class="visually-hidden">-day streak</span>
        </span>
      </a>
    </li>
  )
}

export function Today({ games }: { games: readonly Game[] }): VNode | null {
  if (games.length === 0) return null
  return (
    <section class="today" aria-labelledby="today">
      <div class="today-head">
        <h2 id="today">Today</h2>
        <p>
          <span data-slot="date" />
          <span data-slot="tally">New puzzles every day</span>
        </p>
        <button type="button" class="button button-primary" aria-label="Share my day" hidden>
          <Icon path={shareIcon} size={18} />
          Share
        </button>
      </div>
      <ul>
        {games.map((game) => (
          <Daily key={game.id} game={game} />
        ))}
      </ul>
    </section>
  )
}
