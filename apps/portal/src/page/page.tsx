import type { VNode } from 'preact'
import { ForTeachers } from './for-teachers.tsx'
import { GameCard, type Game } from './game-card.tsx'
import { SmallPrint } from './small-print.tsx'

const NAME = 'Lexicade'

export function Page({ games }: { games: readonly Game[] }): VNode {
  const classroom = games.find(({ id }) => id === 'wordwalk')
  return (
    <>
      <header>
        <h1 class="wordmark" aria-label={NAME}>
          {Array.from(NAME, (letter) => (
            <span>{letter}</span>
          ))}
        </h1>
        <p class="headline">Word games you can almost touch.</p>
        <p class="promise">
          Free, with no account and no ads. They work offline too.{' '}
          {classroom && <a href="#teachers">For teachers</a>}
        </p>
      </header>
      <main>
        <ul class="cards">
          {games.map((game) => (
            <GameCard key={game.id} game={game} />
          ))}
        </ul>
        {classroom && <ForTeachers url={`${classroom.url}teacher/`} />}
      </main>
      <SmallPrint games={games} />
    </>
  )
}
