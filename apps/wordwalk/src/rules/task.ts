import type { Phrase } from '@lexicade/engine-core/wording'

export interface Picture {
  url: string
  description: string
}

interface TaskBase {
  /** Its position in the quiz. */
  index: number
  heading: string
  prompt?: Phrase
  /** A second line that makes the answer certain, such as the meaning beside a gap. */
  clue?: Phrase
  picture?: Picture
  /** Spoken as the task opens. Without a voice it is shown, unless a prompt or picture will do. */
  heard?: Phrase
  /** Spoken once the task is answered. */
  spokenAnswer?: Phrase
  explanation?: string
}

/** A new word, with its meaning as the clue. */
export interface MeetTask extends TaskBase {
  kind: 'meet'
  prompt: Phrase
  example?: Phrase
}

export interface Choice extends Phrase {
  /** What choosing it gives as the answer. */
  value: number
  isRight: boolean
  /** Shown in place of the text, which then describes it. */
  pictureUrl?: string
}

export interface ChoiceTask extends TaskBase {
  kind: 'choice'
  /** In the order shown. */
  choices: readonly Choice[]
  /** Whether the choices are marked A, B, C and not 1, 2, 3, as one of them refers to the letters. */
  isLettered?: boolean
  /** The choices stand around the room, and the pupil walks to one. */
  isWalked?: boolean
}

/** The pupil builds the answer from blocks: of letters to `spell` a word, of words to `order` a sentence. */
export interface BlockTask extends TaskBase {
  kind: 'spell' | 'order'
  /** The first is the one that the blocks make. */
  accepted: readonly [string, ...string[]]
  blocks: readonly string[]
  lang: string
}

/** One thing that the pupil is asked to do. */
export type Task = MeetTask | ChoiceTask | BlockTask

export interface Answer {
  type: 'answer'
  task: number
  /** A choice's `value`, or what was spelled or put in order. */
  given: number | string
}

/** An answer is only `noted` in a test, and when a word has been met. */
export type Verdict = 'right' | 'wrong' | 'noted'

/** The mark beside the choice that is shown in `place`. */
export function labelOf({ isLettered }: ChoiceTask, place: number): string {
  return isLettered ? String.fromCharCode(65 + place) : String(place + 1)
}

/** The right answers, as text. */
export function answersOf(task: Task): string[] {
  if (task.kind === 'meet') return []
  if (task.kind !== 'choice') return [task.accepted[0]]
  return task.choices.filter(({ isRight }) => isRight).map(({ text }) => text)
}
