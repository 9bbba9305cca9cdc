import { MAX_SPELLED_LETTERS } from '@lexicade/classroom/fit/blocks'
import { MarkedSpelling } from '@lexicade/classroom/marked-spelling'
import { IconButton } from '@lexicade/ui-kit/button'
import { backspaceIcon } from '@lexicade/ui-kit/icons'
import { checkSpelling, lettersOf } from '@lexicade/word-data/spelling'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Feedback } from '../../play/conversation.ts'
import { usedBlocks } from '../../rules/lesson/blocks.ts'
import type { BlockTask } from '../../rules/task.ts'
import { Blocks } from './blocks.tsx'

interface SpellBlocksProps {
  task: BlockTask
  feedback?: Feedback
  text: string
  onChange(text: string): void
  onCheck(): void
}

function Marked({ task, given }: { task: BlockTask; given: string }): VNode {
  const spelling = checkSpelling(given, task.accepted)
  return (
    <p class="answer-line" data-verdict={spelling.verdict} lang={task.lang}>
      <MarkedSpelling spelling={spelling} />
    </p>
  )
}

/** A word is spelled by tapping blocks, by typing, or by both. */
export function SpellBlocks({ task, feedback, text, onChange, onCheck }: SpellBlocksProps): VNode {
  const [tapped, setTapped] = useState<number[]>([])
  // A phone's keyboard would cover the blocks, so it comes up only when the field is tapped.
  const [wantsKeyboard, setWantsKeyboard] = useState(false)
  const given = feedback && String(feedback.given)
  const used = usedBlocks(task.blocks, given ?? text, tapped)

  function press(block: number): void {
    if (used.has(block)) return
    setTapped([...tapped.filter((each) => used.has(each)), block])
    onChange(text + task.blocks[block])
  }

  return (
    <>
      {given === undefined ? (
        <div class="answer-field">
          <input
            class="answer-line"
            data-focus-home
            aria-label="Your spelling"
            lang={task.lang}
            dir="auto"
            inputMode={wantsKeyboard ? 'text' : 'none'}
            enterKeyHint="done"
            autocomplete="off"
            autocapitalize="off"
            autocorrect="off"
            spellcheck={false}
            maxLength={3 * MAX_SPELLED_LETTERS}
            value={text}
            onPointerDown={() => setWantsKeyboard(true)}
            onInput={(event) => onChange(event.currentTarget.value)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || event.isComposing) return
              event.preventDefault()
              onCheck()
            }}
          />
          <IconButton
            label="Take back a letter"
            icon={backspaceIcon}
            variant="quiet"
            onClick={() => onChange(lettersOf(text).slice(0, -1).join(''))}
          />
        </div>
      ) : (
        <Marked task={task} given={given} />
      )}
      <Blocks task={task} used={used} isFrozen={feedback !== undefined} onPress={press} />
    </>
  )
}
