import type { Signal } from './signal.ts'

/** Mixes the tail beyond `length` samples into the start, so that it loops seamlessly. */
export function foldIntoLoop(signal: Signal, length: number): Signal {
  const loop = new Float32Array(length)
  signal.forEach((sample, index) => (loop[index % length] = (loop[index % length] ?? 0) + sample))
  return loop
}

/** Surrounds a loop with its own end and start, so it joins up whatever delay a decoder adds. */
export function padLoop(loop: Signal, padding: number): Signal {
  const offset = loop.length - (padding % loop.length)
  return new Float32Array(loop.length + 2 * padding).map(
    (_, index) => loop[(index + offset) % loop.length] ?? 0,
  )
}
