import type { VNode } from 'preact'
import type { BlockTask } from '../../rules/task.ts'
import './blocks.css'

interface BlocksProps {
  task: BlockTask
  used: ReadonlySet<number>
  isFrozen: boolean
  onPress(block: number): void
}

/** A used block keeps its place and the focus, so that nothing moves under a finger. */
export function Blocks({ task, used, isFrozen, onPress }: BlocksProps): VNode {
  return (
    <div class="blocks" data-kind={task.kind} role="group" aria-label="Blocks" dir="auto">
      {task.blocks.map((text, block) => (
        <button
          key={block}
          type="button"
          lang={task.lang}
          aria-label={text === ' ' ? 'Space' : text}
          aria-pressed={used.has(block)}
          disabled={isFrozen}
          onClick={() => onPress(block)}
        >
          {text === ' ' ? <i /> : text}
        </button>
      ))}
    </div>
  )
}
