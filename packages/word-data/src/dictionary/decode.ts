import {
  CHILD_COUNT_SHIFT,
  EDGE_LETTER_BITS,
  FORMAT_VERSION,
  GRAPH_LENGTH_OFFSET,
  HEADER_BYTES,
  MAX_WORD_LENGTH,
  PAGE_SHIFT,
  PAGE_SIZE,
  SIGNATURE,
  VERSION_OFFSET,
  WORD_COUNT_OFFSET,
} from './file-format.ts'
import {
  ALPHABET_SIZE,
  GRADE_BITS,
  GRADE_SHIFT,
  LEADS_TO_SUGGESTABLE_BIT,
  SUGGESTABLE_BIT,
} from './graph.ts'

export interface DecodedDictionary {
  graph: Uint32Array
  wordCount: number
}

export function damagedFileError(cause?: unknown): Error {
  return new Error('The dictionary file is damaged or incomplete.', { cause })
}

function readGraph(body: Uint8Array, graphLength: number): Uint32Array {
  // Each slot needs at least one byte, so this stops a damaged length from allocating much memory.
  if (graphLength > body.length) throw damagedFileError()
  const graph = new Uint32Array(graphLength)
  const nodesByOrdinal = new Uint32Array(graphLength)
  let position = 0
  let nextOrdinal = 0
  let nextSlot = 0

  function readByte(): number {
    const byte = body[position++]
    if (byte === undefined) throw damagedFileError()
    return byte
  }

  function readReference(page: number): number {
    const ordinal = (page - 1) * PAGE_SIZE + (readByte() << 8) + readByte()
    // A node is listed only once it is complete, which rules out loops.
    const node = nodesByOrdinal[ordinal]
    if (!node) throw damagedFileError()
    return node
  }

  function readNode(depth: number): number {
    if (depth > MAX_WORD_LENGTH) throw damagedFileError()
    const ordinal = nextOrdinal++
    const node = nextSlot
    const shape = readByte()
    const childCount = shape >> CHILD_COUNT_SHIFT
    nextSlot += 1 + childCount

    let header = (shape & GRADE_BITS) << GRADE_SHIFT
    if (shape & SUGGESTABLE_BIT) header |= LEADS_TO_SUGGESTABLE_BIT
    let previousLetter = -1
    for (let slot = node + 1; slot <= node + childCount; slot++) {
      const edge = readByte()
      const letter = edge & EDGE_LETTER_BITS
      if (letter <= previousLetter || letter >= ALPHABET_SIZE) throw damagedFileError()
      previousLetter = letter
      const page = edge >> PAGE_SHIFT
      const child = page === 0 ? readNode(depth + 1) : readReference(page)
      graph[slot] = child
      header |= (1 << letter) | ((graph[child] ?? 0) & LEADS_TO_SUGGESTABLE_BIT)
    }
    graph[node] = header
    nodesByOrdinal[ordinal] = node
    return node
  }

  readNode(0)
  if (position !== body.length || nextSlot !== graphLength) throw damagedFileError()
  return graph
}

/** Reads the inflated bytes of a dictionary file. */
export function decodeDictionary(bytes: Uint8Array): DecodedDictionary {
  if (bytes.length < HEADER_BYTES) throw damagedFileError()
  if (SIGNATURE.some((byte, index) => bytes[index] !== byte)) {
    throw new Error('This is not a dictionary file: it does not start with "DAWG".')
  }
  const header = new DataView(bytes.buffer, bytes.byteOffset, HEADER_BYTES)
  const version = header.getUint8(VERSION_OFFSET)
  if (version !== FORMAT_VERSION) {
    throw new Error(
      `The dictionary file has format ${version}; only ${FORMAT_VERSION} can be read.`,
    )
  }
  return {
    graph: readGraph(bytes.subarray(HEADER_BYTES), header.getUint32(GRAPH_LENGTH_OFFSET)),
    wordCount: header.getUint32(WORD_COUNT_OFFSET),
  }
}
