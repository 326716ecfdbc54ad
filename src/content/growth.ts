/** `factor` to a whole power, by multiplication, because engines round the built-in differently. */
export function compound(factor: number, times: number): number {
  let result = 1;
  for (let done = 0; done < times; done++) result *= factor;
  return result;
}

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));
