import { useEffect, useState } from 'preact/hooks'

/** What `load` gives for `key`; `undefined` until then, and never the answer for an earlier key. */
export function useResolved<Key, Value>(key: Key, load: () => Promise<Value>): Value | undefined {
  const [loaded, setLoaded] = useState<{ key: Key; value: Value }>()
  useEffect(() => {
    let isWanted = true
    void load().then((value) => isWanted && setLoaded({ key, value }))
    return () => void (isWanted = false)
  }, [key])
  return loaded?.key === key ? loaded.value : undefined
}
