/** `select` for floats, by a mask. On x86 the engines turn a real `select` of floats into a branch. */
export function pick(ifTrue: f32, ifFalse: f32, condition: bool): f32 {
  const otherwise = reinterpret<i32>(ifFalse);
  const difference = reinterpret<i32>(ifTrue) ^ otherwise;
  return reinterpret<f32>(otherwise ^ (difference & -i32(condition)));
}
