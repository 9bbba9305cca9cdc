import { mountMeasured } from '@lexicade/ui-kit/boxes'
import { IconButton } from '@lexicade/ui-kit/button'
import { useShell, type Shell } from '@lexicade/ui-kit/context'
import { gridIcon, helpIcon } from '@lexicade/ui-kit/icons'
import { MuteButton, SettingsButton } from '@lexicade/ui-kit/settings-buttons'
import type { ReadonlySignal } from '@preact/signals'
import type { VNode } from 'preact'
import { GROUP_COUNT } from '../content/puzzle.ts'
import { foundGroups } from '../rules/game.ts'
import { isDailyDone } from '../rules/route.ts'
import type { Table } from '../table.ts'
import type { Areas } from '../view/layout.ts'
import { nameOf } from '../wording.ts'
import { Actions } from './actions.tsx'
import { BoardButtons } from './board-buttons.tsx'
import { Coach } from './coach.tsx'
import { openDialog } from './open-dialog.tsx'
import { OptionFields } from './option-fields.tsx'
import { useAreas } from './use-areas.ts'
import '../theme.css'
import './hud.css'

function Hud({ table, onAreas }: { table: Table; onAreas(areas: Areas): void }): VNode {
  const shell = useShell()
  const root = useAreas(onAreas)
  const round = table.round.value
  const isDailyWaiting = !isDailyDone(table.progress.state.value, shell.today.value)
  return (
    <div class="hud" ref={root}>
      <div class="corner corner-start">
        <IconButton
          label="Puzzles"
          icon={gridIcon}
          class={isDailyWaiting ? 'has-news' : ''}
          onClick={() => openDialog(shell, 'puzzles', table)}
        />
        <IconButton
          label="How to play"
          icon={helpIcon}
          onClick={() => openDialog(shell, 'help', table)}
        />
      </div>
      <div class="corner corner-end">
        <MuteButton />
        <SettingsButton>
          <OptionFields options={table.options} />
        </SettingsButton>
      </div>
      <h1 class="area-title">
        <span class="visually-hidden">Categories</span>
      </h1>
      <h2 class="area-badge">
        <span class="visually-hidden">{nameOf(round.place)}</span>
      </h2>
      <p class="area-slots">
        <span class="visually-hidden">
          {foundGroups(round.state.value).length} of {GROUP_COUNT} groups found
        </span>
      </p>
      <BoardButtons round={round} />
      <Coach table={table} />
      <Actions table={table} />
    </div>
  )
}

/** Shows the controls, and resolves with the room that they leave for the scene. */
export function mountHud(
  shell: Pick<Shell, 'mount'>,
  table: Table,
): Promise<ReadonlySignal<Areas>> {
  return mountMeasured(shell, (report) => <Hud table={table} onAreas={report} />)
}
