// Marsaglia and Tsang's ziggurat, with NumPy's constants and its use of each bit. The area under a
// density is covered by 256 layers of equal size. Pick a layer and a point along it: nearly always
// the point is plainly under the curve, and costs one draw.
import type { Pcg64 } from './pcg64.ts';

interface Layer {
  width: number;
  /** Up to this share of its width, the layer is wholly under the curve. */
  inside: number;
  bottom: number;
  top: number;
}

const NORMAL_TAIL = 3.654152885361009;
const EXPONENTIAL_TAIL = 7.69711747013105;

const bell = (x: number): number => Math.exp(-0.5 * x * x);
const decay = (x: number): number => Math.exp(-x);

// Built on first use: most environments never need them.
let bellLayers: Layer[] | undefined;
let decayLayers: Layer[] | undefined;

export function standardNormal(bits: Pcg64, random: () => number): number {
  bellLayers ??= stack(NORMAL_TAIL, 0.004928673233974655, bell, (y) => Math.sqrt(-2 * Math.log(y)));
  for (;;) {
    bits.advance();
    const index = bits.low & 0xff;
    const sign = bits.low & 0x100 ? -1 : 1;
    const share = ((bits.high & 0x1fffffff) * 2 ** 23 + (bits.low >>> 9)) * 2 ** -52;
    const layer = bellLayers[index] as Layer;
    const x = share * layer.width;
    if (share < layer.inside) return sign * x;
    if (index === 0) return (bits.low & 0x20000 ? -1 : 1) * normalTail(random);
    if (heightIn(layer, random()) < bell(x)) return sign * x;
  }
}

export function standardExponential(bits: Pcg64, random: () => number): number {
  decayLayers ??= stack(EXPONENTIAL_TAIL, 0.003949659822581557, decay, (y) => -Math.log(y));
  for (;;) {
    bits.advance();
    const index = (bits.low >>> 3) & 0xff;
    const share = ((bits.high >>> 0) * 2 ** 21 + (bits.low >>> 11)) * 2 ** -53;
    const layer = decayLayers[index] as Layer;
    const x = share * layer.width;
    if (share < layer.inside) return x;
    if (index === 0) return EXPONENTIAL_TAIL - Math.log1p(-random());
    if (heightIn(layer, random()) < decay(x)) return x;
  }
}

function normalTail(random: () => number): number {
  for (;;) {
    const x = -Math.log1p(-random()) / NORMAL_TAIL;
    const y = -Math.log1p(-random());
    if (y + y > x * x) return NORMAL_TAIL + x;
  }
}

function heightIn({ bottom, top }: Layer, share: number): number {
  return bottom + (top - bottom) * share;
}

/** Layer 0 is the base, with the tail. The others are numbered from the peak down. */
function stack(
  tail: number,
  area: number,
  density: (x: number) => number,
  inverse: (y: number) => number,
): Layer[] {
  const layers: Layer[] = [];
  for (let width = tail; layers.length < 255; ) {
    const bottom = density(width);
    const next = layers.length === 254 ? 0 : inverse(bottom + area / width);
    layers.unshift({ width, inside: next / width, bottom, top: density(next) });
    width = next;
  }
  const width = area / density(tail);
  return [{ width, inside: tail / width, bottom: 0, top: density(tail) }, ...layers];
}
