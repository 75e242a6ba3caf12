import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const SOURCE = normalizePath(join(dirname(createRequire(import.meta.url).resolve('phaser/package.json')), 'src'));
const ENTRY = '\0phaser-parts';

/** Phaser's own build sets these by replacing `typeof NAME`. */
const FLAGS: Record<string, boolean> = {
  CANVAS_RENDERER: true,
  WEBGL_RENDERER: false,
  WEBGL_DEBUG: false,
  FEATURE_SOUND: false,
  PLUGIN_FBINSTANT: false,
  PLUGIN_CAMERA3D: false,
};

/** These register themselves with every scene. */
const PLUGINS = [
  'events/EventEmitter',
  'cameras/2d/CameraManager',
  'gameobjects/GameObjectCreator',
  'gameobjects/GameObjectFactory',
  'gameobjects/DisplayList',
  'gameobjects/UpdateList',
  'scene/ScenePlugin',
  'tweens/TweenManager',
  'gameobjects/image/ImageFactory',
  'gameobjects/container/ContainerFactory',
  'gameobjects/particles/ParticleEmitterFactory',
];

const PARTS = {
  CONST: 'const',
  Game: 'core/Game',
  CoreEvents: 'core/events/index',
  RendererEvents: 'renderer/events/index',
  Scale: 'scale/const/SCALE_MODE_CONST',
  Container: 'gameobjects/container/Container',
  Image: 'gameobjects/image/Image',
  ParticleEmitter: 'gameobjects/particles/ParticleEmitter',
};

/** What the rest requires and never calls, on a canvas that takes no input and loads no file. */
const UNUSED = [
  /^(renderer\/webgl|filters|input)\//,
  /WebGLRenderer\.js$/,
  /^textures\/(DynamicTexture\.js|parsers\/(?!Image|Canvas|index))/,
  /^math\/(Matrix[34]|Quaternion|Vector4|Euler|Hash\w*|RotateVec3)\.js$/,
];

/**
 * Bundles the parts of Phaser that `scenes/common` uses, under their usual names: the Canvas renderer, images,
 * containers, particles and tweens. Using another part means adding it here.
 */
export function phaserParts(): Plugin {
  return {
    name: 'phaser-parts',
    enforce: 'pre',
    apply: 'build',
    resolveId: (id) => (id === 'phaser' ? ENTRY : undefined),
    load(id) {
      const part = id.startsWith(SOURCE) ? id.slice(SOURCE.length + 1) : '';
      if (UNUSED.some((pattern) => pattern.test(part))) return 'module.exports = class {};';
      if (id !== ENTRY) return undefined;
      const path = (file: string): string => JSON.stringify(`${SOURCE}/${file}.js`);
      return [
        ...PLUGINS.map((file) => `import ${path(file)};`),
        ...Object.entries(PARTS).map(([name, file]) => `import ${name} from ${path(file)};`),
        `export default { CANVAS: CONST.CANVAS, Game, Scale, Core: { Events: CoreEvents },`,
        `Renderer: { Events: RendererEvents }, GameObjects: { Container, Image, Particles: { ParticleEmitter } } };`,
      ].join('\n');
    },
    transform: (code, id) =>
      id.startsWith(SOURCE)
        ? code.replace(/typeof ([A-Z\d_]+)\b/g, (whole, flag: string) => String(FLAGS[flag] ?? whole))
        : undefined,
  };
}
