import * as scene from './hand-over.ts'

/** The flat board needs no download, and fetches the 3D one itself. */
export const loadScene = async (): Promise<typeof scene> => scene
