import {
  NoColorSpace,
  type MeshBasicMaterial,
  type MeshLambertMaterial,
  type WebGLProgramParametersWithUniforms as Shader,
} from 'three'

const VERTEX = `
uniform vec3 diffuse;
uniform mat3 mapTransform;
varying vec3 vShade;
varying vec2 vMapUv;

#ifdef USE_FOG
uniform vec3 fogColor;
uniform float fogNear, fogFar;
#endif

#ifdef LIT
uniform vec3 ambientLightColor, emissive;
#if NUM_HEMI_LIGHTS > 0
struct HemisphereLight { vec3 direction; vec3 skyColor; vec3 groundColor; };
uniform HemisphereLight hemisphereLights[NUM_HEMI_LIGHTS];
#endif
#if NUM_DIR_LIGHTS > 0
struct DirectionalLight { vec3 direction; vec3 color; };
uniform DirectionalLight directionalLights[NUM_DIR_LIGHTS];
#endif

vec3 lightOn(vec3 facing) {
  vec3 light = ambientLightColor;
#if NUM_HEMI_LIGHTS > 0
  for (int i = 0; i < NUM_HEMI_LIGHTS; i++) {
    HemisphereLight sky = hemisphereLights[i];
    light += mix(sky.groundColor, sky.skyColor, 0.5 * dot(facing, sky.direction) + 0.5);
  }
#endif
#if NUM_DIR_LIGHTS > 0
  for (int i = 0; i < NUM_DIR_LIGHTS; i++) {
    light += directionalLights[i].color * max(0.0, dot(facing, directionalLights[i].direction));
  }
#endif
  return light / 3.14159265;
}
#endif

void main() {
  vec3 shade = diffuse;
  mat4 instance = mat4(1.0);
#ifdef USE_INSTANCING
  instance = instanceMatrix;
#endif
#ifdef USE_INSTANCING_COLOR
  shade *= instanceColor;
#endif
#ifdef USE_COLOR
  shade *= color.rgb;
#endif
#ifdef LIT
  shade = shade * lightOn(normalize(normalMatrix * (mat3(instance) * normal))) + emissive;
#endif
#ifdef USE_MAP
  vMapUv = (mapTransform * vec3(uv, 1.0)).xy;
#endif
  vShade = mix(1.055 * pow(shade, vec3(1.0 / 2.4)) - 0.055, 12.92 * shade, step(shade, vec3(0.0031308)));
  vec4 place = modelViewMatrix * (instance * vec4(position, 1.0));
#ifdef USE_FOG
  vShade = mix(vShade, fogColor, smoothstep(fogNear, fogFar, -place.z));
#endif
  gl_Position = projectionMatrix * place;
}`

const FRAGMENT = `
uniform float opacity;
uniform sampler2D map;
varying vec3 vShade;
varying vec2 vMapUv;

void main() {
  gl_FragColor = vec4(vShade, opacity);
#ifdef USE_MAP
  gl_FragColor *= texture2D(map, vMapUv);
#endif
}`

function replaceShaders(shader: Shader): void {
  shader.vertexShader = (shader.shaderID === 'lambert' ? '#define LIT' : '') + VERTEX
  shader.fragmentShader = FRAGMENT
}

/**
 * Works out a material's light and its sRGB colour once for each vertex, which leaves a pixel with one
 * multiplication, and a shader that compiles quickly. It keeps `color`, `emissive`, `vertexColors`, `map` and
 * `opacity`, instancing, and ambient, hemisphere and directional lights. It drops the rest, such as shadow maps and
 * tone mapping. It turns `fog` off: a material with no map may turn it on again, for linear fog.
 */
export function shadeByVertex<Shaded extends MeshBasicMaterial | MeshLambertMaterial>(
  material: Shaded,
): Shaded {
  // Texels go to the screen as they were painted, with no trip to linear light and back.
  if (material.map) material.map.colorSpace = NoColorSpace
  return Object.assign(material, { onBeforeCompile: replaceShaders, fog: false })
}
