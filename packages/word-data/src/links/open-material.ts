import { InputError } from '@lexicade/engine-core/input-error'
import { isWordList, type Material } from '../material.ts'
import { loadReadyLesson } from '../ready/load-ready-lesson.ts'
import { materialFragment, readMaterialLink } from './material-link.ts'
import { keepOwnPictures, withOwnPictures } from './own-pictures.ts'

/** The material that a link holds or names. Throws an `InputError` for a link that gives none. */
export async function loadMaterial(fragment: string): Promise<Material> {
  const link = await readMaterialLink(fragment)
  if (link?.kind === 'custom') {
    return isWordList(link.material) ? withOwnPictures(fragment, link.material) : link.material
  }
  const ready = link && (await loadReadyLesson(link.id))
  if (ready) return ready.material
  throw new InputError(`There is no ready lesson called “${link?.id}”. Check the link’s spelling.`)
}

export { keepOwnPictures }

/** A fragment from which `loadMaterial` gives the material whole on this origin, own pictures too. */
export async function keepMaterial(material: Material): Promise<string> {
  const fragment = await materialFragment(material)
  if (isWordList(material)) await keepOwnPictures(fragment, material)
  return fragment
}
