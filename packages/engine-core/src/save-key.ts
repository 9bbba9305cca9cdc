export function saveKey(app: string, name: string): string {
  return `lexicade:${app}:${name}`
}

export const isSaveKey = (key: string): boolean => key.startsWith('lexicade:')

export const backupKeyOf = (key: string): string => `${key}:backup`

export const arrivalsKeyOf = (key: string): string => `${key}:arrivals`
