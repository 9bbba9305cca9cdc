import './confetti.css'

const PIECES = 70
const FLIGHT_MS = 2600

const between = (low: number, high: number): number => low + Math.random() * (high - low)

function flight(): Keyframe[] {
  const across = between(-55, 55)
  const pose = (share: number, height: number): string =>
    `translate(${across * share}vw, ${height}vh) rotate3d(1, 0.6, 0.4, ${across * share * 30}deg)`
  return [
    { transform: pose(0, 0), easing: 'cubic-bezier(0.1, 0.8, 0.4, 1)' },
    {
      transform: pose(0.7, between(-95, -45)),
      offset: 0.3,
      easing: 'cubic-bezier(0.5, 0, 0.8, 0.7)',
    },
    { transform: pose(1, 8) },
  ]
}

/** One burst over the whole window, dialogs included. It does nothing under reduced motion. */
export function throwConfetti(colours: readonly string[]): void {
  if (document.documentElement.dataset.motion === 'reduced') return
  const layer = Object.assign(document.createElement('div'), { className: 'lx-confetti' })
  document.body.append(layer)
  if ('showPopover' in layer) Object.assign(layer, { popover: 'manual' }).showPopover()
  const flights = Array.from({ length: PIECES }, (_, index) => {
    const piece = layer.appendChild(document.createElement('i'))
    piece.style.background = colours[index % colours.length] ?? 'gold'
    const timing = { duration: FLIGHT_MS * between(0.7, 1.2), delay: between(0, 250) }
    return piece.animate(flight(), timing).finished
  })
  void Promise.allSettled(flights).then(() => layer.remove())
}
