import { IconButton } from '@lexicade/ui-kit/button'
import { plusIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { TEAM_NAMES, TEAMS } from '../../rules/lesson/projector-quiz.ts'
import type { ProjectorAction } from '../../rules/quiz.ts'
import { spotColour } from '../../view/palette.ts'

const minusIcon = 'M6 12h12'

interface TeamsProps {
  scores: readonly number[]
  send(action: ProjectorAction): void
}

/** The projector's scoreboard. */
export function Teams({ scores, send }: TeamsProps): VNode {
  const resize = (by: number) => (): void => send({ type: 'set-teams', count: scores.length + by })
  return (
    <div class="teams">
      {scores.map((score, team) => (
        <div key={team} class="team" style={{ '--colour': spotColour(team) }}>
          <button
            type="button"
            aria-label={`A point for ${TEAM_NAMES[team]}, who have ${score}`}
            aria-keyshortcuts={String(team + 1)}
            onClick={() => send({ type: 'score', team, points: 1 })}
          >
            <span>{TEAM_NAMES[team]}</span>
            <b key={score}>{score}</b>
          </button>
          <IconButton
            label={`Take a point from ${TEAM_NAMES[team]}`}
            icon={minusIcon}
            variant="quiet"
            onClick={() => send({ type: 'score', team, points: -1 })}
          />
        </div>
      ))}
      <div class="team-count" role="group" aria-label="Teams">
        <IconButton
          label="Remove a team"
          icon={minusIcon}
          variant="quiet"
          disabled={scores.length <= TEAMS.min}
          onClick={resize(-1)}
        />
        Teams
        <IconButton
          label="Add a team"
          icon={plusIcon}
          variant="quiet"
          disabled={scores.length >= TEAMS.max}
          onClick={resize(1)}
        />
      </div>
    </div>
  )
}
