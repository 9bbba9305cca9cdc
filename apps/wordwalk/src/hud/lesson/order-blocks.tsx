import { onGameKey } from '@lexicade/engine-core/keys'
import type { VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import type { Feedback } from '../../play/conversation.ts'
import { digitOf } from '../../play/keys.ts'
import type { BlockTask } from '../../rules/task.ts'
import { Blocks } from './blocks.tsx'

interface OrderBlocksProps {
  task: BlockTask
  feedback?: Feedback
  /** Hears the sentence once it has every word, and otherwise the empty string. */
  onChange(text: string): void
  onCheck(): void
}

/** A tap puts a word at the end of the sentence, and a second tap takes it out again. */
export function OrderBlocks({ task, feedback, onChange, onCheck }: OrderBlocksProps): VNode {
  const [placed, setPlaced] = useState<number[]>([])
  const sentenceOf = (blocks: number[]): string =>
    blocks.map((block) => task.blocks[block]).join(' ')

  function toggle(block: number | undefined): boolean {
    if (feedback || block === undefined || task.blocks[block] === undefined) return false
    const next = placed.includes(block)
      ? placed.filter((each) => each !== block)
      : [...placed, block]
    setPlaced(next)
    onChange(next.length === task.blocks.length ? sentenceOf(next) : '')
    return true
  }

  useLayoutEffect(() =>
    onGameKey((event) => {
      if (event.key === 'Backspace') return toggle(placed.at(-1))
      if (event.key !== 'Enter') return toggle((digitOf(event) ?? 0) - 1)
      if (!feedback && !event.repeat) onCheck()
      return true
    }),
  )

  return (
    <>
      <p
        class="answer-line"
        data-verdict={feedback?.verdict}
        lang={task.lang}
        dir="auto"
        aria-live="polite"
      >
        {feedback?.given ?? sentenceOf(placed)}
      </p>
      <Blocks
        task={task}
        used={new Set(feedback ? task.blocks.keys() : placed)}
        isFrozen={feedback !== undefined}
        onPress={toggle}
      />
    </>
  )
}
