import type * as scene from './scene.ts'

export const loadScene = (): Promise<typeof scene> => import('./scene.ts')
