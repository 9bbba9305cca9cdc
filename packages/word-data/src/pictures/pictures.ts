export { describePicture } from './descriptions.ts'

const NAME = /^[a-z\d-]{1,80}$/
const OWN_PICTURE = /^data:image\/(png|jpeg|webp);base64,[\w+/=]+$/

/**
 * The address of a shipped picture, relative to the site's page, or a teacher's own picture as it
 * is. Anything else gives `undefined`, so that material can never make a request elsewhere.
 */
export function pictureUrl(picture: string): string | undefined {
  if (!NAME.test(picture)) return OWN_PICTURE.test(picture) ? picture : undefined
  // A zip may hold only so many files, so there the pictures with one initial share a sheet.
  const isZip = globalThis.document?.documentElement?.dataset.zip !== undefined
  return isZip ? `pictures/${picture[0]}.svg#${picture}` : `pictures/${picture}.svg`
}
