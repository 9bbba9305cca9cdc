import { Icon } from '@lexicade/ui-kit/icon'
import { backspaceIcon } from '@lexicade/ui-kit/icons'
import type { ComponentChildren, VNode } from 'preact'
import type { Tile } from '../../rules/given-letters.ts'

const BUZZ_MS = 10

interface RackProps {
  tiles: readonly Tile[]
  /** What the Enter key says. */
  enter: ComponentChildren
  /** Hears what the keyboard, which the rack replaces, would report. */
  onKey(key: string): void
}

export function Rack({ tiles, enter, onKey }: RackProps): VNode {
  function press(key: string): void {
    navigator.vibrate?.(BUZZ_MS)
    onKey(key)
  }

  return (
    <div class="lx-keyboard rack" role="group" aria-label="Rack">
      <div
        class="rack-tiles"
        style={{ '--tiles': tiles.length, '--half': Math.ceil(tiles.length / 2) }}
      >
        {tiles.map(({ char, isUsed }) => (
          <button
            type="button"
            tabindex={-1}
            aria-disabled={isUsed}
            onClick={() => isUsed || press(char)}
          >
            <span>{char}</span>
          </button>
        ))}
      </div>
      <div class="rack-keys">
        <button
          type="button"
          tabindex={-1}
          data-key="Backspace"
          aria-label="Backspace"
          onClick={() => press('Backspace')}
        >
          <span>
            <Icon path={backspaceIcon} />
          </span>
        </button>
        <button type="button" tabindex={-1} data-key="Space" onClick={() => press('Space')}>
          <span>Space</span>
        </button>
        <button type="button" tabindex={-1} data-key="Enter" onClick={() => press('Enter')}>
          <span>{enter}</span>
        </button>
      </div>
    </div>
  )
}
