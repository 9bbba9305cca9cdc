import { keepMaterial } from '@lexicade/word-data/open-material'
import { readMaterialInWorker } from '@lexicade/word-data/read-in-worker'
import type { MaterialRoute } from './route.ts'

/** The route that plays a teacher's file. Throws an `InputError` for one that cannot be read. */
export async function fileRoute(file: File): Promise<MaterialRoute> {
  const { material } = await readMaterialInWorker(file)
  return { kind: 'material', fragment: await keepMaterial(material) }
}
