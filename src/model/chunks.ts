import { z } from 'zod';

// Nearly everything is optional, because there is a server that leaves it out.
const pieceSchema = z.object({
  index: z.number().nullish(),
  id: z.union([z.string(), z.number().transform(String)]).nullish(),
  function: z.object({ name: z.string().nullish(), arguments: z.unknown().optional() }).nullish(),
  extra_content: z.unknown().optional(),
});

const textParts = z
  .array(z.object({ type: z.string(), text: z.string().optional() }))
  .transform((parts) => parts.map(({ type, text }) => (type === 'text' ? text : '')).join(''));

const deltaSchema = z.object({
  content: z.union([z.string(), textParts]).nullish(),
  refusal: z.string().nullish().catch(undefined),
  reasoning_content: z.string().nullish().catch(undefined),
  reasoning: z.string().nullish().catch(undefined),
  tool_calls: z.array(pieceSchema).nullish(),
});

/** One event of a stream. A reply that is not streamed is one chunk, with a `message`. */
export const chunkSchema = z.object({
  error: z.unknown().optional(),
  choices: z
    .array(
      z.object({
        delta: deltaSchema.nullish(),
        message: deltaSchema.nullish(),
        finish_reason: z.string().nullish(),
      }),
    )
    .nullish(),
});

export type Chunk = z.output<typeof chunkSchema>;
export type Piece = z.output<typeof pieceSchema>;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
