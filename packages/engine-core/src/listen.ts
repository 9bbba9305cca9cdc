/** Undoes whatever returned it. */
export type Dispose = () => void

type EventMap = WindowEventMap & DocumentEventMap & HTMLElementEventMap

export function listen<Type extends keyof EventMap>(
  target: EventTarget,
  type: Type,
  handler: (event: EventMap[Type]) => void,
  options?: AddEventListenerOptions,
): Dispose {
  target.addEventListener(type, handler as EventListener, options)
  return () => target.removeEventListener(type, handler as EventListener, options)
}

export function disposeAll(...disposers: Dispose[]): Dispose {
  return () => disposers.forEach((dispose) => dispose())
}

export interface Emitter<T> {
  on(listener: (value: T) => void): Dispose
  emit(value: T): void
}

export function createEmitter<T = void>(): Emitter<T> {
  const listeners = new Set<(value: T) => void>()
  return {
    on(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    emit: (value) => Array.from(listeners).forEach((listener) => listener(value)),
  }
}
