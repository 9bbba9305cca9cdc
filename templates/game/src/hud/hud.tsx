import { useBoxes } from '@lexicade/ui-kit/boxes'
import { Button } from '@lexicade/ui-kit/button'
import type { HudProps } from '@lexicade/ui-kit/game'
import { MuteButton, SettingsButton } from '@lexicade/ui-kit/settings-buttons'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'
import { titleOf } from '../routes.ts'

export function Hud({ game: { host }, onLayout }: HudProps<Game, unknown>): VNode {
  const { route, content, state, result } = host.round.value
  return (
    <div class="lx-row" style={{ padding: 8, color: 'white' }} ref={useBoxes({}, onLayout)}>
      <h1>{`${titleOf(route)} · Spell ${content}: ${state.value.typed}`}</h1>
      {[...'AERST'].map((letter) => (
        <Button onClick={() => host.dispatch(letter)}>{letter}</Button>
      ))}
      {result.value !== undefined && <Button onClick={host.replay}>Play again</Button>}
      <Button onClick={() => host.open(host.dailies.today.value)}>Daily</Button>
      <MuteButton />
      <SettingsButton hasMusic={false} />
    </div>
  )
}
