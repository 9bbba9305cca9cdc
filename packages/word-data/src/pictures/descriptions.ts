import descriptions from './descriptions.json' with { type: 'json' }

/**
 * Alternative text that describes the thing without naming it, so that a pupil who cannot see the
 * picture still has a question to answer. Every picture in the ready material has one.
 */
export function describePicture(name: string): string | undefined {
  const byName: Record<string, string> = descriptions
  return Object.hasOwn(byName, name) ? byName[name] : undefined
}

/** Those of the ready material, current or retired, for a site to precache. */
export const DESCRIBED_PICTURES: readonly string[] = Object.keys(descriptions)
