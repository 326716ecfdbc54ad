export type Rgb = readonly [red: number, green: number, blue: number];

export const rgb = (colour: number): Rgb => [(colour >> 16) / 255, ((colour >> 8) & 255) / 255, (colour & 255) / 255];
