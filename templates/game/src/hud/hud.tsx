import type { Session } from '@lexicade/engine-core/session'
import { Button } from '@lexicade/ui-kit/button'
import { MuteButton, SettingsButton } from '@lexicade/ui-kit/settings-buttons'
import type { VNode } from 'preact'
import { LETTERS, type Action, type State } from '../rules/rules.ts'

export function Hud({ session }: { session: Session<State, Action, string> }): VNode {
  return (
    <div class="lx-row" style={{ padding: '8px', color: 'white' }}>
      <h1 aria-live="polite">Score {session.state.value.score}</h1>
      <MuteButton />
      <SettingsButton hasMusic={false} />
      {LETTERS.map((letter) => (
        <Button onClick={() => session.dispatch({ letter })}>{letter}</Button>
      ))}
    </div>
  )
}
