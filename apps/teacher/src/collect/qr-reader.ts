import { download } from '@lexicade/engine-core/download'
import { DownloadError } from '@lexicade/engine-core/download-error'
import wasmUrl from 'zxing-wasm/reader/zxing_reader.wasm?url'

/** The text of each QR code in a photo, or in a video's present frame. */
export type QrReader = (picture: ImageBitmap | HTMLVideoElement) => Promise<string[]>

let reader: QrReader | undefined

async function createQrReader(): Promise<QrReader> {
  // Given the bytes, the decoder asks no other origin for them, and needs no MIME type of the host.
  const [decoder, wasmBinary] = await Promise.all([
    import('barcode-detector/ponyfill'),
    download(wasmUrl, (response) => response.arrayBuffer()),
  ])
  await decoder.prepareZXingModule({ overrides: { wasmBinary }, fireImmediately: true })
  const detector = new decoder.BarcodeDetector({ formats: ['qr_code'] })
  return async (picture) => (await detector.detect(picture)).map(({ rawValue }) => rawValue)
}

/** Downloads the decoder from this site. Few desktop browsers have one of their own. */
export async function loadQrReader(): Promise<QrReader> {
  return (reader ??= await createQrReader().catch((cause: unknown) => {
    throw new DownloadError('The QR reader did not arrive.', { cause })
  }))
}
