import type { VNode } from 'preact'
import type { Game } from './game-card.tsx'

export function Footer({ name, games }: { name: string; games: readonly Game[] }): VNode {
  return (
    <footer>
      <section id="privacy">
        <h2>Privacy</h2>
        <p>
          <span data-brand="name">{name}</span> collects nothing. There are no accounts, cookies,
          ads or analytics, and the games talk to no other site. Progress stays in your browser
          until you move or clear it. What you share is held in the link itself. Whoever hosts these
          pages may keep an ordinary log of visits.
        </p>
      </section>
      <section id="credits">
        <h2>Credits and licences</h2>
        <p>
          Lexicade is open source, under the MIT licence. Its puzzles, lessons, levels and music are
          model-written. It is built on three.js, cannon-es, howler and Preact, with the M PLUS
          Rounded 1c typeface, FluidR3 instruments and Microsoft’s Fluent Emoji. Words come from
          SCOWL, ENABLE and the UK Advanced Cryptics Dictionary (© J Ross Beresford 1993–1999), and
          some definitions from Princeton’s WordNet.
        </p>
        <p>
          Full notices: <a href="licences.txt">this page</a>
          {games.map(({ title, url }) => [', ', <a href={`${url}licences.txt`}>{title}</a>])}.
        </p>
      </section>
    </footer>
  )
}
