import { parseAst } from 'vite'

/** Takes methods out of a module's classes. A bundler keeps them all, with whatever they refer to. */
export function dropMethods(source: string, isUnused: (name: string) => boolean): string {
  const unused = parseAst(source)
    .body.flatMap((node) => (node.type === 'ClassDeclaration' ? node.body.body : []))
    .filter(
      (member) =>
        member.type === 'MethodDefinition' &&
        member.kind === 'method' &&
        member.key.type === 'Identifier' &&
        isUnused(member.key.name),
    )
  return unused.reduceRight(
    (rest, { start, end }) => rest.slice(0, start) + rest.slice(end),
    source,
  )
}
