import { BufferAttribute, Mesh, Sphere, type BufferGeometry, type Material } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { MAX_LETTERS } from '../sim/drops.ts'
import type { LetterShapes } from './letter-shapes.ts'

/** Each pose is x, y, angle and scale. The rest of the shader sees the vertex as it is once posed. */
const POSE_SHADER = `
  uniform vec4 poses[${MAX_LETTERS}];
  attribute float letter;
  void main() {
    vec4 pose = poses[int(letter)];
    mat3 turn = mat3(cos(pose.z), sin(pose.z), 0, -sin(pose.z), cos(pose.z), 0, 0, 0, 1);
    vec3 posedPosition = turn * position * pose.w + vec3(pose.xy, 0);
    vec3 posedNormal = turn * normal;
    #define position posedPosition
    #define normal posedNormal
`

export interface PlacedLetter {
  char: string
  x: number
  y: number
  angle: number
  scale: number
}

/** Any letters in one draw call: their shapes are merged, and the vertex shader poses each. */
export interface LetterBatch {
  mesh: Mesh
  /** Makes another material, such as a shadow's, follow the same poses. */
  withPoses(material: Material): Material
  show(letters: readonly PlacedLetter[]): void
}

export function createLetterBatch(shapeOf: LetterShapes, material: Material): LetterBatch {
  const poses = new Float32Array(4 * MAX_LETTERS)
  // Starting with a letter gets the shaders compiled before the first key press.
  let text = 'I'
  const mesh = new Mesh(merge(), withPoses(material))
  mesh.visible = mesh.frustumCulled = false

  function withPoses(each: Material): Material {
    const { onBeforeCompile: prepare } = each
    each.onBeforeCompile = (shader, renderer) => {
      prepare(shader, renderer)
      shader.uniforms.poses = { value: poses }
      shader.vertexShader = shader.vertexShader.replace('void main() {', POSE_SHADER)
    }
    return each
  }

  function merge(): BufferGeometry {
    const shapes = Array.from(text, shapeOf)
    const merged = mergeGeometries(shapes)
    const owners = new Uint8Array(merged.getAttribute('position').count)
    let start = 0
    for (const [index, shape] of shapes.entries()) {
      owners.fill(index, start, (start += shape.getAttribute('position').count))
    }
    // Unposed letters say nothing of where the mesh lies, so three need not measure them.
    merged.boundingSphere = new Sphere()
    return merged.setAttribute('letter', new BufferAttribute(owners, 1))
  }

  function show(letters: readonly PlacedLetter[]): void {
    letters.forEach(({ x, y, angle, scale }, index) => poses.set([x, y, angle, scale], 4 * index))
    const next = letters.map(({ char }) => char).join('')
    mesh.visible = next !== ''
    if (next === '' || next === text) return
    text = next
    mesh.geometry.dispose()
    mesh.geometry = merge()
  }

  return { mesh, withPoses, show }
}
