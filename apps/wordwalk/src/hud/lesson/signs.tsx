import { onGameKey } from '@lexicade/engine-core/keys'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import type { Feedback } from '../../play/conversation.ts'
import { digitOf } from '../../play/keys.ts'
import type { ChoiceTask } from '../../rules/task.ts'
import { spotColour } from '../../view/palette.ts'
import { ChoiceButton } from '../choices.tsx'
import type { LessonProps } from './props.ts'
import './signs.css'

interface SignsProps extends Pick<LessonProps, 'play'> {
  task: ChoiceTask
  feedback?: Feedback
}

/** The choices, each at its spot in the room. Pressing one, or its digit, walks there. */
export function Signs({ task, feedback, play: { walk, signs } }: SignsProps): VNode {
  const stay = walk.stay.value
  useLayoutEffect(() =>
    onGameKey((event) => {
      const place = (digitOf(event) ?? 0) - 1
      if (feedback || !task.choices[place]) return false
      walk.go(place)
      return true
    }),
  )

  return (
    <div class="signs" role="group" aria-label="Answers around the room">
      {task.choices.map(({ value }, place) => {
        const { x = 0.5, y = 0.5 } = signs.value[place] ?? {}
        // Neighbours share the room between them, so that neither covers the other.
        const middle = (x + (signs.value[place ^ 1]?.x ?? 1 - x)) / 2
        const style = {
          '--left': place % 2 ? middle : 0,
          '--right': place % 2 ? 1 : middle,
          '--x': x,
          '--y': y,
          '--colour': spotColour(place),
          '--stay': stay?.place === place && !feedback ? stay.amount : 0,
        }
        return (
          <ChoiceButton
            key={value}
            task={task}
            place={place}
            feedback={feedback}
            style={style}
            onClick={() => walk.go(place)}
          />
        )
      })}
    </div>
  )
}
