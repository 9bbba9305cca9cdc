import type { Game } from '../../game.ts'

const MAX_TITLE_LENGTH = 80

/** Notes the lesson that a pupil is answering, until it is finished. */
export function noteOpenLesson({ host, saves }: Game): void {
  host.onEvent(() => {
    const { route, content, result } = host.round.peek()
    const course = content.lesson?.course
    if (route.kind !== 'material' || route.play !== 'first' || !course) return
    if (course.options.mode === 'projector') return
    const title = course.material.title.slice(0, MAX_TITLE_LENGTH)
    saves.openLesson.update((noted) => {
      if (result.peek() !== undefined) return {}
      return noted.place?.[1] === route.fragment ? noted : { place: [title, route.fragment] }
    })
  })
}
