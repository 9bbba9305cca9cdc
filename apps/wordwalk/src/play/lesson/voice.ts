import type { Speech } from '@lexicade/classroom/speech'
import { sayBlanks, type Phrase } from '@lexicade/engine-core/wording'
import type { ReadonlySignal } from '@preact/signals'
import { labelOf, type Task } from '../../rules/task.ts'
import type { Card, ShownTask } from '../conversation.ts'

/** Says a lesson's words, each in its own language. */
export interface Voice {
  /** Whether the pupil will hear this phrase: there is a voice for it, and the sound is on. */
  canHear(phrase: Phrase | undefined): boolean
  /** The task's heard phrase, if it has to be shown because it cannot be heard. */
  standIn(task: Task): Phrase | undefined
  canReadAloud(card: ShownTask): boolean
  readAloud(card: ShownTask): void
  /** Says what a card says as it opens. */
  follow(card: Card | undefined): void
}

const present = (...phrases: (Phrase | undefined)[]): Phrase[] =>
  phrases.flatMap((phrase) => (phrase ? { ...phrase, text: sayBlanks(phrase.text) } : []))

function spokenOnOpening({ task, feedback }: ShownTask): Phrase[] {
  if (feedback) return present(task.spokenAnswer)
  return task.kind === 'meet' ? present(task.prompt) : present(task.heard)
}

function spokenOnRequest({ task, feedback }: ShownTask): Phrase[] {
  if (feedback)
    return present(task.spokenAnswer, { text: task.explanation ?? '' }).filter(({ text }) => text)
  if (task.kind === 'meet') return present(task.prompt, task.clue, task.example)
  // A picture's description may name it.
  if (task.heard || task.kind !== 'choice' || task.choices[0]?.pictureUrl)
    return present(task.heard ?? task.prompt)
  const choices = task.choices.map(({ text, lang }, place) => ({
    text: `${labelOf(task, place)}: ${text}`,
    lang,
  }))
  return present(task.prompt, ...choices)
}

export function createVoice(speech: Speech, isMuted: ReadonlySignal<boolean>): Voice {
  const canHear: Voice['canHear'] = (phrase) =>
    phrase !== undefined && !isMuted.value && speech.canSay(phrase.lang)
  return {
    canHear,
    standIn: ({ heard, prompt, picture }) =>
      canHear(heard) || prompt || picture ? undefined : heard,
    canReadAloud: (card) => spokenOnRequest(card).some(({ lang }) => speech.canSay(lang)),
    readAloud: (card) => speech.say(...spokenOnRequest(card)),
    follow: (card) =>
      speech.say(...(card?.kind === 'task' && !isMuted.peek() ? spokenOnOpening(card) : [])),
  }
}
