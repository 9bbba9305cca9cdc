/** Spellings of one sound, and letters that are often silent. */
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\P{L}/gu, ''],
  [/tch/g, 'ch'],
  [/^[kgp](?=n)|(?<=m)[bn]$|gh|(?<=ou|a)l(?=[dfkmv])|(?<=[ie])g(?=n)/g, ''],
  [/ph/g, 'f'],
  [/c(?=[eiy])|z/g, 's'],
  [/[cq]/g, 'k'],
  [/x/g, 'ks'],
  [/d/g, 't'],
  [/[aeiouyhw]/g, ''],
  [/(.)\1+/g, '$1'],
]

/** A word's consonants, roughly. Words that share them, as their and there do, may sound the same. */
export function soundKey(term: string, lang: string): string {
  const letters = term.normalize('NFD').toLowerCase()
  const spoken = /^fr\b/i.test(lang) ? letters.replace(/[dgpstx]+$/, '') : letters
  return RESPELLINGS.reduce((key, [spelling, sound]) => key.replace(spelling, sound), spoken)
}
