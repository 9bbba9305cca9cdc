import type { VNode } from 'preact'
import { Footer } from './footer.tsx'
import { ForTeachers } from './for-teachers.tsx'
import { GameCard, LISTED_CARD, type Game } from './game-card.tsx'
import { Header } from './header.tsx'
import { Notice } from './notice.tsx'
import { Today } from './today.tsx'
import { Tools } from './tools.tsx'

interface PageProps {
  name: string
  games: readonly Game[]
  teacherUrl: string
}

/** Rendered once, by the build. The scripts in `live/` rewrite the parts marked `data-slot`. */
export function Page({ name, games, teacherUrl }: PageProps): VNode {
  return (
    <>
      <Header name={name} teacherUrl={teacherUrl} />
      <main>
        <ul class="cards">
          {games.map((game) => (
            <GameCard key={game.id} game={game} />
          ))}
          <template id="listed-card">
            <GameCard game={LISTED_CARD} />
          </template>
        </ul>
        <Today games={games.filter(({ hasDaily }) => hasDaily)} />
        <Tools />
        <ForTeachers url={teacherUrl} />
      </main>
      <Footer name={name} games={games.filter(({ isBuiltHere }) => isBuiltHere)} />
      <Notice />
    </>
  )
}
