import { readInput } from '../read-input.ts'

/** Every page downloads the logo, and every game keeps it for offline play. */
const MAX_PICTURE_BYTES = 1_000_000
const HEAD_BYTES = 4096

const KINDS = [
  { extension: 'png', type: 'image/png', start: /^\x89PNG/ },
  { extension: 'jpg', type: 'image/jpeg', start: /^\xff\xd8\xff/ },
  { extension: 'gif', type: 'image/gif', start: /^GIF8/ },
  { extension: 'webp', type: 'image/webp', start: /^RIFF.{4}WEBP/s },
  { extension: 'svg', type: 'image/svg+xml', start: /^(?![^]*<html)[^]*<svg[\s>]/i },
]

export interface Picture {
  extension: string
  type: string
  bytes: Buffer
}

/** Tells its kind by its content, as a web server tells it by the extension that it is given here. */
export async function readPicture(path: string): Promise<Picture> {
  const bytes = Buffer.from(await readInput(path))
  const kind = KINDS.find(({ start }) => start.test(bytes.toString('latin1', 0, HEAD_BYTES)))
  if (!kind) throw new Error('This is not a PNG, JPEG, GIF, WebP or SVG picture.')
  if (kind.extension === 'svg' && !bytes.includes('http://www.w3.org/2000/svg')) {
    throw new Error('No browser shows an SVG without xmlns="http://www.w3.org/2000/svg". Add it.')
  }
  if (bytes.length > MAX_PICTURE_BYTES) {
    throw new Error(`This picture is larger than the limit of ${MAX_PICTURE_BYTES / 1e6} MB.`)
  }
  return { extension: kind.extension, type: kind.type, bytes }
}

export const dataUrlOf = ({ type, bytes }: Pick<Picture, 'type' | 'bytes'>): string =>
  `data:${type};base64,${bytes.toString('base64')}`
