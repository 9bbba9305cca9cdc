/** A part that the build has rendered, so its absence is a fault. */
export function find<Found extends HTMLElement>(selector: string, within?: Element): Found {
  const found = (within ?? document).querySelector<Found>(selector)
  if (!found) throw new Error(`The page has no ${selector}.`)
  return found
}

const written = new WeakMap<Element, string>()

/** Writes only a change, so that a translation or a selection outlasts the clock's ticks. */
export function fill(within: Element, slot: string, text: string): void {
  const element = find(`[data-slot=${slot}]`, within)
  if (written.get(element) === text) return
  written.set(element, text)
  element.textContent = text
}
