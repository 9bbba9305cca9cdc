import { InputError } from '@lexicade/engine-core/input-error'
import { LIST_LIMITS } from '@lexicade/word-data/word-list'

const MAX_MEGABYTES = 20
/** The longer side in pixels, and the quality, to try in turn. Even noise fits the last. */
const ATTEMPTS = [
  [360, 0.8],
  [360, 0.6],
  [280, 0.55],
  [200, 0.5],
  [100, 0.4],
] as const

export const isPictureFile = ({ type }: File): boolean => type.startsWith('image/')

function encode(bitmap: ImageBitmap, side: number, quality: number): string {
  const scale = Math.min(1, side / Math.max(bitmap.width, bitmap.height))
  const width = Math.ceil(bitmap.width * scale)
  const height = Math.ceil(bitmap.height * scale)
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const context = canvas.getContext('2d')
  if (!context) throw new InputError('This browser has no memory left for pictures.')
  context.imageSmoothingQuality = 'high'
  context.drawImage(bitmap, 0, 0, width, height)
  const webp = canvas.toDataURL('image/webp', quality)
  if (webp.startsWith('data:image/webp')) return webp
  // Safari cannot write WebP. JPEG has no transparency, which would otherwise turn black.
  context.globalCompositeOperation = 'destination-over'
  context.fillStyle = '#fff'
  context.fillRect(0, 0, width, height)
  return canvas.toDataURL('image/jpeg', quality)
}

/** A data URL that fits a word list. Rejects with an `InputError` that names the file. */
export async function shrinkPicture(file: File): Promise<string> {
  if (file.size > MAX_MEGABYTES * 1024 * 1024) {
    throw new InputError(`${file.name} is larger than the limit of ${MAX_MEGABYTES} MB.`)
  }
  const bitmap = await createImageBitmap(file).catch((cause: unknown) => {
    throw new InputError(`${file.name} could not be read. Use a JPEG, PNG or WebP picture.`, {
      cause,
    })
  })
  try {
    for (const [side, quality] of ATTEMPTS) {
      const url = encode(bitmap, side, quality)
      if (url.length <= LIST_LIMITS.ownPicture) return url
    }
    throw new InputError(`${file.name} could not be made small enough.`)
  } finally {
    bitmap.close()
  }
}
