import { findShortfall } from '@lexicade/classroom/fit/by-game'
import { PLAY_SUFFIX } from '@lexicade/engine-core/route'
import { LinkButton } from '@lexicade/ui-kit/button'
import { playIcon } from '@lexicade/ui-kit/icons'
import type { Material } from '@lexicade/word-data/material'
import { materialFragment, readyFragment } from '@lexicade/word-data/material-link'
import { keepMaterial } from '@lexicade/word-data/open-material'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Library, Playable } from '../library/library.ts'
import { rememberShared } from '../library/versions.ts'
import { homeGame, playUrl } from '../navigation/sites.ts'
import { useResolved } from './use-resolved.ts'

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
  useEffect(() => rememberShared(library, playable), [library, playable])
  return useResolved(material, async () =>
    isReady ? readyFragment(id) : materialFragment(material),
  )
}

interface PlayLinkProps {
  material: Material
  /** With any options. */
  fragment: string | undefined
  /** By default WordWalk's, or that of the game that stands alone. */
  site?: string
}

/** A test play, in a new tab. A game on this origin is also handed the teacher's own pictures. */
export function PlayLink({ material, fragment, site }: PlayLinkProps): VNode | null {
  if (!site && findShortfall(homeGame(), material).problem) return null
  return (
    <LinkButton
      icon={playIcon}
      href={fragment && (site ?? playUrl()) + fragment + PLAY_SUFFIX.test}
      target="_blank"
      onClick={() => keepMaterial(material)}
    >
      Try it
    </LinkButton>
  )
}
