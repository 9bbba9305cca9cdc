/** The digit from 1 to 9 that a key stands for. By position too, as AZERTY needs Shift for them. */
export function digitOf({ code, key }: KeyboardEvent): number | undefined {
  const digit = /^[1-9]$/.exec(key)?.[0] ?? /^Digit([1-9])$/.exec(code)?.[1]
  return digit === undefined ? undefined : Number(digit)
}
