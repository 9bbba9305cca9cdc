import { LinkButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { playIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { customLessonFragment, readyLessonFragment } from '../../lesson-link.ts'
import type { PlayableLesson } from '../library.ts'

/** The address that pupils open; `undefined` for the moment that packing a lesson takes. */
export function useLessonUrl({ id, isReady, lesson }: PlayableLesson): string | undefined {
  const game = useShell().urlOf('./')
  const [packed, setPacked] = useState<string>()
  useEffect(() => {
    if (!isReady) void customLessonFragment(lesson).then(setPacked)
  }, [isReady, lesson])
  const fragment = isReady ? readyLessonFragment(id) : packed
  return fragment && game + fragment
}

/** Opens the lesson in the game, in a new tab so that the teacher keeps their place. */
export function PlayLink({ playable }: { playable: PlayableLesson }): VNode {
  return (
    <LinkButton icon={playIcon} href={useLessonUrl(playable)} target="_blank">
      Try it
    </LinkButton>
  )
}
