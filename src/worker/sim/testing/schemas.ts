/** As much of a valibot schema as is needed to make up values for it. */
export interface Schema {
  type: string;
  literal?: unknown;
  options?: readonly unknown[];
  entries?: Record<string, Schema>;
  item?: Schema;
  wrapped?: Schema;
  pipe?: readonly { type: string; requirement?: unknown }[];
}

export const limitOf = ({ pipe = [] }: Schema, type: string, otherwise: number): number =>
  Number(pipe.find((check) => check.type === type)?.requirement ?? otherwise);
