const QUOTE_LENGTH = 40

/** The start of someone's text in quotation marks, for a message. */
export function quote(text: string): string {
  const characters = Array.from(text.slice(0, QUOTE_LENGTH * 2).replace(/\s+/g, ' '))
  const ellipsis = characters.length > QUOTE_LENGTH ? '…' : ''
  return `“${characters.slice(0, QUOTE_LENGTH).join('')}${ellipsis}”`
}
