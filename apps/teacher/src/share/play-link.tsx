import { PLAY_SUFFIX } from '@lexicade/engine-core/route'
import { LinkButton } from '@lexicade/ui-kit/button'
import { playIcon } from '@lexicade/ui-kit/icons'
import { readyFragment } from '@lexicade/word-data/material-link'
import { keepMaterial } from '@lexicade/word-data/open-material'
import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { Library, Playable } from '../library/library.ts'
import { rememberShared } from '../library/versions.ts'
import { playUrl } from '../navigation/sites.ts'

export interface ShareProps {
  library: Library
  playable: Playable
}

/**
 * The fragment that opens the material in any game; `undefined` while it is being compressed. It
 * also records this version as shared, since any link that is shown may reach pupils.
 */
export function useFragment({ library, playable }: ShareProps): string | undefined {
  const { id, isReady, material } = playable
  const [packed, setPacked] = useState<string>()
  useEffect(() => {
    rememberShared(library, playable)
    if (!isReady) void keepMaterial(material).then(setPacked)
  }, [library, playable])
  return isReady ? readyFragment(id) : packed
}

/** A test play, in a new tab so that this page stays open. */
export function PlayLink({ fragment }: { fragment: string | undefined }): VNode {
  return (
    <LinkButton
      icon={playIcon}
      href={fragment && playUrl(fragment + PLAY_SUFFIX.test)}
      target="_blank"
    >
      Try it
    </LinkButton>
  )
}
