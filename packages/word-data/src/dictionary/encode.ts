import {
  CHILD_COUNT_SHIFT,
  FORMAT_VERSION,
  GRAPH_LENGTH_OFFSET,
  HEADER_BYTES,
  MAX_NODES,
  MAX_WORD_LENGTH,
  PAGE_SHIFT,
  PAGE_SIZE,
  SIGNATURE,
  VERSION_OFFSET,
  WORD_COUNT_OFFSET,
} from './file-format.ts'
import { COMMONNESS_BY_CODE, type Commonness, FIRST_LETTER_CODE, SUGGESTABLE_BIT } from './graph.ts'

export interface WordEntry {
  word: string
  /** `very-common` if left out. */
  commonness?: Commonness
  /** True if left out. */
  suitsClassroom?: boolean
}

interface GraphNode {
  id: number
  grade: number
  children: Map<number, GraphNode>
}

type GradedWord = readonly [word: string, grade: number]

function gradeEntry(entry: WordEntry): GradedWord {
  const { commonness = 'very-common', suitsClassroom = true } = entry
  const word = entry.word.toLowerCase()
  if (!/^[a-z]+$/.test(word) || word.length > MAX_WORD_LENGTH) {
    throw new Error(`"${entry.word}" is not a word of 1 to ${MAX_WORD_LENGTH} letters from A to Z.`)
  }
  const suggestable = suitsClassroom && commonness !== 'rare'
  return [word, COMMONNESS_BY_CODE.indexOf(commonness) | (suggestable ? SUGGESTABLE_BIT : 0)]
}

/** Builds the smallest graph: nodes with the same grade and the same children are one node. */
function buildGraph(sortedWords: readonly GradedWord[]): GraphNode {
  const nodesByShape = new Map<string, GraphNode>()

  function build(words: readonly GradedWord[], depth: number): GraphNode {
    let grade = 0
    const wordsByLetter = new Map<number, GradedWord[]>()
    for (const graded of words) {
      const [word, wordGrade] = graded
      if (word.length === depth) {
        grade = wordGrade
        continue
      }
      const letter = word.charCodeAt(depth) - FIRST_LETTER_CODE
      const group = wordsByLetter.get(letter) ?? []
      group.push(graded)
      wordsByLetter.set(letter, group)
    }
    const children = new Map<number, GraphNode>()
    for (const [letter, group] of wordsByLetter) children.set(letter, build(group, depth + 1))

    const shape = [grade, ...[...children].map(([letter, { id }]) => `${letter}:${id}`)].join()
    const node = nodesByShape.get(shape) ?? { id: nodesByShape.size, grade, children }
    nodesByShape.set(shape, node)
    return node
  }

  const root = build(sortedWords, 0)
  if (nodesByShape.size > MAX_NODES) {
    throw new Error(`These words need ${nodesByShape.size} nodes; the limit is ${MAX_NODES}.`)
  }
  return root
}

function serialise(root: GraphNode): { body: number[]; graphLength: number } {
  const body: number[] = []
  const ordinals = new Map<GraphNode, number>()
  let graphLength = 0

  function write(node: GraphNode): void {
    ordinals.set(node, ordinals.size)
    graphLength += 1 + node.children.size
    body.push((node.children.size << CHILD_COUNT_SHIFT) | node.grade)
    for (const [letter, child] of node.children) {
      const ordinal = ordinals.get(child)
      if (ordinal === undefined) {
        body.push(letter)
        write(child)
      } else {
        const page = 1 + Math.floor(ordinal / PAGE_SIZE)
        body.push((page << PAGE_SHIFT) | letter, (ordinal >> 8) & 0xff, ordinal & 0xff)
      }
    }
  }

  write(root)
  return { body, graphLength }
}

/** The bytes of a dictionary file, before compression. Of two entries for a word, the later wins. */
export function encodeDictionary(entries: Iterable<WordEntry>): Uint8Array<ArrayBuffer> {
  const words = [...new Map(Array.from(entries, gradeEntry))]
  words.sort(([first], [second]) => (first < second ? -1 : 1))
  const { body, graphLength } = serialise(buildGraph(words))

  const bytes = new Uint8Array(HEADER_BYTES + body.length)
  const header = new DataView(bytes.buffer)
  bytes.set(SIGNATURE)
  header.setUint8(VERSION_OFFSET, FORMAT_VERSION)
  header.setUint32(GRAPH_LENGTH_OFFSET, graphLength)
  header.setUint32(WORD_COUNT_OFFSET, words.length)
  bytes.set(body, HEADER_BYTES)
  return bytes
}
