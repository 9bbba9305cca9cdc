import type { VNode } from 'preact'
import { Footer } from './footer.tsx'
import { ForTeachers } from './for-teachers.tsx'
import { GameCard, type Game } from './game-card.tsx'

const NAME = 'Lexicade'

export function Page({ games, teacherUrl }: { games: readonly Game[]; teacherUrl: string }): VNode {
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
          <a href={teacherUrl}>For teachers</a>
        </p>
      </header>
      <main>
        <ul class="cards">
          {games.map((game) => (
            <GameCard key={game.id} game={game} />
          ))}
        </ul>
        <ForTeachers url={teacherUrl} />
      </main>
      <Footer games={games} />
    </>
  )
}
