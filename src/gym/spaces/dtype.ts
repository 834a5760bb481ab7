/** The typed array that holds each of NumPy's number types. */
export interface ArrayOf {
  float32: Float32Array;
  float64: Float64Array;
  int8: Int8Array;
  int16: Int16Array;
  int32: Int32Array;
  uint8: Uint8Array;
  uint16: Uint16Array;
  uint32: Uint32Array;
}

export type Dtype = keyof ArrayOf;

interface NumberType {
  array: { name: string; from(values: ArrayLike<number>): ArrayOf[Dtype] };
  /** Every whole number in this range is held exactly. */
  least: number;
  most: number;
  isFloat: boolean;
}

export const DTYPES: Record<Dtype, NumberType> = {
  float32: { array: Float32Array, least: -(2 ** 24), most: 2 ** 24, isFloat: true },
  float64: { array: Float64Array, least: -(2 ** 53), most: 2 ** 53, isFloat: true },
  int8: { array: Int8Array, least: -128, most: 127, isFloat: false },
  int16: { array: Int16Array, least: -32_768, most: 32_767, isFloat: false },
  int32: { array: Int32Array, least: -(2 ** 31), most: 2 ** 31 - 1, isFloat: false },
  uint8: { array: Uint8Array, least: 0, most: 255, isFloat: false },
  uint16: { array: Uint16Array, least: 0, most: 65_535, isFloat: false },
  uint32: { array: Uint32Array, least: 0, most: 2 ** 32 - 1, isFloat: false },
};

const BY_ARRAY_NAME = new Map(Object.values(DTYPES).map((type) => [type.array.name, type]));
BY_ARRAY_NAME.set('Uint8ClampedArray', DTYPES.uint8);

/** Whether `dtype` can hold whatever this kind of typed array can: NumPy's `can_cast`. */
export function fitsIn(values: ArrayBufferView, dtype: Dtype): boolean {
  // By name, because a test runner's typed arrays may come from another realm.
  const from = BY_ARRAY_NAME.get(Reflect.get(values, Symbol.toStringTag));
  const to = DTYPES[dtype];
  if (from === undefined || (from.isFloat && !to.isFloat)) return false;
  return from.least >= to.least && from.most <= to.most;
}
