import { listen, type Dispose } from './listen.ts'

/** Hears the window move to a screen of another density, which need not change its size. */
export function onPixelRatioChange(listener: () => void): Dispose {
  let stop = watch()

  function watch(): Dispose {
    return listen(matchMedia(`(resolution: ${devicePixelRatio}dppx)`), 'change', () => {
      stop()
      stop = watch()
      listener()
    })
  }

  return () => stop()
}
