import { countDone } from '@lexicade/classroom/tally'
import { PupilButton } from '@lexicade/classroom/who-is-playing'
import { PLAY_NAMES } from '@lexicade/engine-core/route'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { asListRound } from '../../rules/list/list-state.ts'
import { formatScore } from '../../rules/wording.ts'
import { HintButton, ScrambleButton } from '../moves.tsx'
import { Toolbar } from '../toolbar.tsx'
import { ListBubble } from './list-bubble.tsx'
import { listenForTermKeys } from './list-keys.ts'
import { ListMenu } from './list-menu.tsx'
import type { ListProps } from './list-page.tsx'

const MAX_EATEN_SHOWN = 5

function ListScoreboard({ game: { host }, list }: ListProps): VNode {
  const { score, tally } = asListRound(host.state.value)
  const { play } = host.round.value.route
  const { course, register, pupil } = list.assignment
  const [done, total] = [countDone(tally), list.items.length]
  const points = formatScore(score)
  const player = play === 'first' ? register.nameOf(pupil) : PLAY_NAMES[play]
  return (
    <section class="scoreboard plaque" aria-label="Score">
      <p class="scoreboard-mode" dir="auto">
        {course.material.title}
      </p>
      <p class="scoreboard-score" key={points} style={{ '--digits': points.length }}>
        {points}
      </p>
      <p class="scoreboard-standing" style={{ '--share': `${(done / total) * 100}%` }}>
        {done} of {total}
        {player && <bdi> · {player}</bdi>}
      </p>
    </section>
  )
}

/** The latest words that are done with, as the teacher wrote them. */
function EatenWords({ game: { host }, list }: ListProps): VNode {
  const { queue, results } = asListRound(host.state.value).tally
  const eaten = results.filter(({ item }) => !queue.includes(item)).slice(-MAX_EATEN_SHOWN)
  return (
    <ul class="list-eaten" aria-label="Words eaten" lang={list.assignment.course.material.lang}>
      {eaten.reverse().map(({ item }) => (
        <li key={item}>{list.terms.of(item).text}</li>
      ))}
    </ul>
  )
}

export function ListPanels(props: ListProps): VNode {
  const { game, list } = props
  const { host, speller } = game
  useLayoutEffect(() => listenForTermKeys(speller), [])
  const moves = (
    <>
      <HintButton game={game} />
      <ScrambleButton game={game} />
    </>
  )

  return (
    <>
      <ListScoreboard {...props} />
      <ListBubble {...props} key={host.state.value.id} />
      <EatenWords {...props} />
      <Toolbar game={game} moves={moves} menu={<ListMenu {...props} />}>
        {host.round.value.route.play !== 'test' && (
          <PupilButton assignment={list.assignment} onChoose={host.redirect} />
        )}
      </Toolbar>
    </>
  )
}
