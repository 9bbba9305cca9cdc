import type { VNode } from 'preact'
import { Footer } from './footer.tsx'
import { ForTeachers } from './for-teachers.tsx'
import { GameCard, type Game } from './game-card.tsx'

const NAME = 'Lexicade'

export function Page({ games }: { games: readonly Game[] }): VNode {
  const wordwalk = games.find(({ id }) => id === 'wordwalk')
  return (
    <>
      <header>
        <h1 class="wordmark" aria-label={NAME}>
          {Array.from(NAME, (letter) => (
            <span>{letter}</span>
          ))}
        </h1>
        <p class="headline">Word games you can almost touch.</p>
        <p class="tagline">
          Free, with no account and no ads. They work offline too.{' '}
          {wordwalk && <a href="#teachers">For teachers</a>}
        </p>
      </header>
      <main>
        <ul class="cards">
          {games.map((game) => (
            <GameCard key={game.id} game={game} />
          ))}
        </ul>
        {wordwalk && <ForTeachers url={`${wordwalk.url}teacher/`} />}
      </main>
      <Footer games={games} />
    </>
  )
}
