/** Plain HTTP has no service workers, and a browser may refuse one: play goes on either way. */
export function keepOffline(workerUrl: string): void {
  const isInstallable = document.querySelector('link[rel=manifest]') && !import.meta.env?.DEV
  if (!isInstallable || !('serviceWorker' in navigator)) return
  navigator.serviceWorker.register(workerUrl).catch(() => {})
}
