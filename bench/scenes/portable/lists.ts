/** A copy of any list of numbers, as an outcome holds it. */
export function numbers<List extends ArrayLike<f64>>(list: List): Float64Array {
  const copy = new Float64Array(list.length);
  for (let at = 0; at < copy.length; at++) copy[at] = list[at] as f64;
  return copy;
}

export function floats(values: f64[]): Float32Array {
  const list = new Float32Array(values.length);
  for (let at = 0; at < list.length; at++) list[at] = values[at] as f32;
  return list;
}
