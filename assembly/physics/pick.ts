/** `select` for floats. On x86 the engines branch for that, but not for integers. */
export function pick(ifTrue: f32, ifFalse: f32, condition: bool): f32 {
  return reinterpret<f32>(select(reinterpret<i32>(ifTrue), reinterpret<i32>(ifFalse), condition));
}
