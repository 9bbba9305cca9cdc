import { countDone } from '@lexicade/classroom/tally'
import { PupilButton } from '@lexicade/classroom/who-is-playing'
import { PLAY_NAMES } from '@lexicade/engine-core/route'
import { MuteButton, SettingsButton } from '@lexicade/ui-kit/settings-buttons'
import type { VNode } from 'preact'
import type { Game, ListPlay } from '../../game.ts'
import { LevelName } from '../level-name.tsx'
import { LevelsButton } from '../levels-button.tsx'

export function ListBar({ game, list }: { game: Game; list: ListPlay }): VNode {
  const { assignment, route, state } = list
  const { course, register, pupil } = assignment
  const { tally } = state.value
  const done = countDone(tally)
  const total = done + tally.queue.length
  const { play } = route
  const caption = play === 'first' ? register.nameOf(pupil) : PLAY_NAMES[play]
  return (
    <header class="top-bar">
      <div class="top-left">
        <LevelsButton game={game} />
        <div class="title">
          <LevelName name={course.material.title} />
          <p>
            <span class="list-progress" style={{ '--share': done / total }} />
            {done} of {total}
            {caption && <bdi class="list-caption">· {caption}</bdi>}
          </p>
        </div>
      </div>
      <div class="top-right">
        {play !== 'test' && <PupilButton assignment={assignment} onChoose={game.host.redirect} />}
        <MuteButton />
        <SettingsButton />
      </div>
    </header>
  )
}
