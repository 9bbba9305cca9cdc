export function saveKey(app: string, name: string): string {
  return `lexicade:${app}:${name}`
}
