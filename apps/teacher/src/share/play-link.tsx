import { PLAY_SUFFIX } from '@lexicade/engine-core/route'
import { LinkButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { playIcon } from '@lexicade/ui-kit/icons'
import { materialFragment, readyFragment } from '@lexicade/word-data/material-link'
import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { Library, PlayableLesson } from '../library.ts'

export interface LessonProps {
  library: Library
  playable: PlayableLesson
}

/**
 * The URL that pupils open; `undefined` while the lesson is being compressed. It also records this
 * version as shared, since any link that is shown may reach pupils.
 */
export function useLessonUrl({ library, playable }: LessonProps): string | undefined {
  const { id, isReady, lesson } = playable
  const gameUrl = useShell().urlOf('../')
  const [packed, setPacked] = useState<string>()
  useEffect(() => {
    library.rememberShared(playable)
    if (!isReady) void materialFragment(lesson).then(setPacked)
  }, [library, playable])
  const fragment = isReady ? readyFragment(id) : packed
  return fragment && gameUrl + fragment
}

/** Test-plays the lesson, in a new tab so that this page stays open. */
export function PlayLink(props: LessonProps): VNode {
  const url = useLessonUrl(props)
  return (
    <LinkButton icon={playIcon} href={url && url + PLAY_SUFFIX.test} target="_blank">
      Try it
    </LinkButton>
  )
}
