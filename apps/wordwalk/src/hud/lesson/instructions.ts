import type { Card } from '../../play/conversation.ts'
import type { Task } from '../../rules/task.ts'

function forTask(task: Task, isHeard: boolean): string {
  switch (task.kind) {
    case 'meet':
      return 'Look at the new word, and say it aloud.'
    case 'order':
      return 'Tap the words in order to make a sentence.'
    case 'spell':
      return isHeard
        ? 'Listen, then tap or type the letters.'
        : 'Tap or type the letters to spell it.'
    case 'choice':
      if (task.isWalked) return 'Go and stand on the answer, or tap its sign.'
      return isHeard ? 'Listen, then choose the answer.' : 'Read the board, then choose the answer.'
  }
}

/** What to do now. `isHeard` says that the task's word is spoken. */
export function instructionFor(card: Card | undefined, isNear: boolean, isHeard: boolean): string {
  if (!card) return isNear ? 'Talk to Ms. Maya.' : 'Walk to Ms. Maya with the joystick or WASD.'
  if (card.kind === 'intro') return 'Read the card, then press Start.'
  if (card.kind === 'ending') return 'Finished! Ms. Maya can show you this again.'
  if (card.feedback)
    return card.feedback.waits ? 'Look at the answer, then press Next.' : 'Well done!'
  return forTask(card.task, isHeard)
}
