import { signal, type ReadonlySignal } from '@preact/signals'
import { chooseSpots, isOn, ON_THE_RUG, type AnswerSpot } from '../../sim/answer-spots.ts'
import type { Simulation } from '../../sim/simulation.ts'
import { TICKS_PER_SECOND } from '../../sim/walker.ts'
import type { Card, Conversation } from '../conversation.ts'

/** Longer than it takes to walk across a mat, so that only staying on one is an answer. */
const STAY_TICKS = 0.9 * TICKS_PER_SECOND

/** The pupil is on the spot in `place`, and answers with it when `amount` reaches 1. */
export interface Stay {
  place: number
  amount: number
}

/** Answering a question by standing on one of its choices. */
export interface AnswerWalk {
  /** One for each choice, and none while the card holds them. */
  readonly spots: ReadonlySignal<readonly AnswerSpot[]>
  readonly stay: ReadonlySignal<Stay | undefined>
  /** Walks to a choice, and answers with it on arrival. */
  go(place: number): void
}

export function createAnswerWalk(
  conversation: Conversation,
  simulation: Simulation,
  isLesson: () => boolean,
): AnswerWalk {
  const spots = signal<readonly AnswerSpot[]>([])
  const stay = signal<Stay | undefined>(undefined)
  let wanted: AnswerSpot | undefined
  let turn = 0

  function follow(card: Card | undefined): void {
    if (card?.kind === 'task' && card.feedback) return
    const task =
      card?.kind === 'task' && card.task.kind === 'choice' && card.task.isWalked && card.task
    wanted = stay.value = undefined
    spots.value = task ? chooseSpots(turn++, task.choices.length, simulation.walker) : []
    simulation.walkTo(card && !task && isLesson() ? ON_THE_RUG : undefined)
  }

  function tick(): void {
    const card = conversation.card.peek()
    if (card?.kind !== 'task' || card.task.kind !== 'choice' || card.feedback) return
    const { walker, destination } = simulation
    const place = spots.peek().findIndex((spot) => isOn(spot, walker))
    const choice = card.task.choices[place]
    if (!choice || destination) return void (stay.value = undefined)
    const before = stay.peek()?.place === place ? (stay.peek()?.amount ?? 0) : 0
    const amount = wanted === spots.peek()[place] ? 1 : before + 1 / STAY_TICKS
    stay.value = { place, amount }
    if (amount >= 1 && walker.isGrounded) conversation.answer(choice.value)
  }

  conversation.card.subscribe(follow)
  simulation.onTick(tick)
  return { spots, stay, go: (place) => simulation.walkTo((wanted = spots.peek()[place])) }
}
