import type { IsoDate } from '@lexicade/engine-core/calendar'
import type { ReadonlySignal } from '@preact/signals'
import type { Game } from '../../game.ts'
import { withReview } from '../../rules/review.ts'

/** Keeps each pupil's review cards in step with their answers. */
export function rememberAnswers({ host, saves }: Game, today: ReadonlySignal<IsoDate>): void {
  host.onEvent((verdict) => {
    const { route, content, state, result } = host.round.peek()
    const { lesson } = content
    const [progress, isOver] = [state.peek(), result.peek() !== undefined]
    if (!lesson || !('missedItems' in lesson.quiz) || !('firstTries' in progress)) return
    if (route.play === 'test' || (verdict !== 'wrong' && !isOver)) return
    const { pupil, fragment, course } = lesson
    const source = {
      pupil,
      fragment,
      fingerprint: course.fingerprint,
      title: course.material.title,
    }
    const answers = { missed: lesson.quiz.missedItems(progress), known: isOver ? course.items : [] }
    saves.review.update((decks) => withReview(decks, source, answers, today.peek()))
  })
}
