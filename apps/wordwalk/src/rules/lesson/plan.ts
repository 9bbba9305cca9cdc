import type { Random } from '@lexicade/engine-core/random'
import { describePicture, pictureUrl } from '@lexicade/word-data/pictures'
import type { Picture, Task } from '../task.ts'

export interface PlanStep {
  /** The entry or question that it is about. */
  item: number
  /** The five or six words that are learned together, which pupils know as a round. From 0. */
  batch: number
  /** False where a word is only met. */
  isAsked: boolean
}

/** The tasks of a lesson, in order. Each is made when it is reached. */
export interface Plan {
  steps: readonly PlanStep[]
  taskAt(index: number, random: Random): Task
}

/** Past these, choices do not fit on the signs in the room. */
export const WALKED_CHOICES = { count: 4, length: 40 }

/** `fallback` is the alternative text of a picture that has no description. */
export function findPicture(name: string | undefined, fallback: string): Picture | undefined {
  const url = name && pictureUrl(name)
  return url ? { url, description: describePicture(name) ?? fallback } : undefined
}
