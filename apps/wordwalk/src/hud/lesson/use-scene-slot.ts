import { useBoxes } from '@lexicade/ui-kit/boxes'
import type { RefObject } from 'preact'
import type { Layout } from '../../view/scene.ts'

/** Reports the room that CSS leaves for the scene, in the `.scene-slot` below the returned root. */
export function useSceneSlot(report: (layout: Layout) => void): RefObject<HTMLDivElement | null> {
  return useBoxes({ scene: '.scene-slot' }, ({ scene }) => report({ cardTop: 1, scene }))
}
