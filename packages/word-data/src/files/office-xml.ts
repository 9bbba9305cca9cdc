import { DomUtils, parseDocument } from 'htmlparser2'

export type XmlElement = ReturnType<typeof DomUtils.findAll>[number]

/** A name without its namespace prefix, which programs choose as they like. */
export function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1)
}

/** The top elements of a part of a workbook or document. Each knows where it ends in the text. */
export function parsePart(xml = ''): XmlElement[] {
  const { children } = parseDocument(xml, { xmlMode: true, withEndIndices: true })
  return children.filter((node): node is XmlElement => 'attribs' in node)
}

/** The elements of this name, at any depth. */
export function elementsNamed(name: string, within: XmlElement[]): XmlElement[] {
  return DomUtils.findAll((element) => localName(element.name) === name, within)
}

export function childNamed(name: string, parent: XmlElement | undefined): XmlElement | undefined {
  return parent?.children.find(
    (node): node is XmlElement => 'attribs' in node && localName(node.name) === name,
  )
}

export function attribute(name: string, element: XmlElement | undefined): string | undefined {
  return Object.entries(element?.attribs ?? {}).find(([key]) => localName(key) === name)?.[1]
}
