import type { QrReader } from './qr-reader.ts'

const PAUSE_MS = 120
/** A result's code is dense, and needs more than the usual 640 pixels. */
const VIDEO = { facingMode: 'environment', width: { ideal: 1920 }, height: { ideal: 1080 } }

const INSECURE = 'A browser lends its camera only to an address that begins with https.'
const PROBLEMS: Partial<Record<string, string>> = {
  NotAllowedError: 'The camera is blocked. Allow it for this site, beside the address bar.',
  NotFoundError: 'This device has no camera.',
}

interface Scanning {
  video: HTMLVideoElement
  read: QrReader
  /** Heard at each sight of a code, so many times for one screen. */
  onText(text: string): Promise<void>
  onProblem(message: string): void
  signal: AbortSignal
}

/** Shows the camera in `video`, and reads its QR codes until `signal` is aborted. */
export async function scan({ video, read, onText, onProblem, signal }: Scanning): Promise<void> {
  if (!navigator.mediaDevices) return onProblem(INSECURE)
  const stream = await navigator.mediaDevices
    .getUserMedia({ video: VIDEO })
    .catch(({ name }: Error) => {
      onProblem(PROBLEMS[name] ?? 'The camera did not start. Another program may be using it.')
    })
  if (!stream) return
  video.srcObject = stream
  try {
    while (!signal.aborted && stream.active) {
      // A frame that cannot be read, as while the camera starts, is followed by another.
      for (const text of await read(video).catch(() => [])) if (!signal.aborted) await onText(text)
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS))
    }
    if (!signal.aborted) onProblem('The camera has stopped.')
  } finally {
    for (const track of stream.getTracks()) track.stop()
  }
}
