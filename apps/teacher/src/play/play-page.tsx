import { PLAY_NAMES, splitPlay } from '@lexicade/engine-core/route'
import { Button, LinkButton } from '@lexicade/ui-kit/button'
import { Icon } from '@lexicade/ui-kit/icon'
import { checkIcon, playIcon, retryIcon } from '@lexicade/ui-kit/icons'
import { Stars } from '@lexicade/ui-kit/stars'
import type { Material } from '@lexicade/word-data/material'
import type { ReadonlySignal } from '@preact/signals'
import type { VNode } from 'preact'
import type { Game } from '../games/games.ts'
import { gameFragment } from './game-link.ts'
import type { PupilProgress } from './progress.ts'
import './play-page.css'

interface PlayPageProps {
  material: Material
  games: readonly Game[]
  /** Those of the link's games that this browser cannot show. */
  leftOut: readonly Game[]
  /** This page's fragment. */
  link: string
  pupil: ReadonlySignal<PupilProgress>
  onNewPupil(): void
}

interface StepProps {
  game: Game
  number: number
  href: string
  state: 'done' | 'next' | 'later'
}

function Step({ game, number, href, state }: StepProps): VNode {
  return (
    <li class={`step step-${state}`} style={{ '--order': number }}>
      <a href={href} aria-current={state === 'next' ? 'step' : undefined}>
        <img src={game.picture} alt="" />
        <span class="step-badge">{state === 'done' ? <Icon path={checkIcon} /> : number}</span>
        <span class="step-text">
          <b>{game.title}</b>
          <small>{state === 'done' ? 'Done!' : game.task}</small>
        </span>
      </a>
    </li>
  )
}

function greet(name: string, done: number, total: number): string {
  const to = name && `, ${name}`
  if (done === total) return `All done${to}! Great work.`
  if (done > 0) return `Well done${to}! ${total - done} more to play.`
  return total > 1 ? `Play these ${total} games, one by one.` : 'Play this game.'
}

export function PlayPage({
  material,
  games,
  leftOut,
  link,
  pupil,
  onNewPupil,
}: PlayPageProps): VNode {
  const { name, done } = pupil.value
  const left = games.filter(({ id }) => !done.includes(id))
  const [next] = left
  const doneCount = games.length - left.length
  const hrefOf = (game: Game): string => game.url + gameFragment(link, game.id, name)

  function stateOf(game: Game): StepProps['state'] {
    if (game === next) return 'next'
    return left.includes(game) ? 'later' : 'done'
  }

  return (
    <main>
      <header class="board">
        {splitPlay(link)[1] === 'test' && <small>{PLAY_NAMES.test}</small>}
        <h1 dir="auto">{material.title}</h1>
        <Stars count={doneCount} of={games.length} size={next ? 32 : 48} />
        <p role="status">{greet(name, doneCount, games.length)}</p>
      </header>
      <ol class="steps">
        {games.map((game, at) => (
          <Step
            key={game.id}
            game={game}
            number={at + 1}
            href={hrefOf(game)}
            state={stateOf(game)}
          />
        ))}
      </ol>
      {leftOut.length > 0 && (
        <p class="lx-note">
          You can skip {leftOut.map(({ title }) => title).join(' and ')}: this browser has no 3D
          graphics.
        </p>
      )}
      <footer>
        {next && (
          <LinkButton variant="primary" icon={playIcon} href={hrefOf(next)}>
            Play {next.title}
          </LinkButton>
        )}
        {doneCount > 0 && (
          <Button variant={next ? 'quiet' : 'plain'} icon={retryIcon} onClick={onNewPupil}>
            <span>{name && next ? `Not ${name}? Start afresh` : 'New pupil'}</span>
          </Button>
        )}
      </footer>
    </main>
  )
}

export function NoGames(): VNode {
  return (
    <main>
      <header class="board">
        <h1>Your games</h1>
        <p>Open the whole link from your teacher to see them.</p>
      </header>
    </main>
  )
}
