import { z } from 'zod';

export const SETTINGS_FILE = 'assignment.json';

/** Gradescope allows ten minutes unless told otherwise, and after that gives a zero with no detail. */
export const DEFAULT_SECONDS = 540;

/** What `looplab gradescope` tells the autograder that it builds. */
export const settingsSchema = z.object({
  format: z.literal(1),
  exercises: z.array(z.string()).min(1),
  /** Fresh for each submission, if there is none. */
  seed: z.number().int().nonnegative().optional(),
  /** Whether the course is in the zip's `course` folder, and not the built-in one. */
  own_course: z.boolean(),
  /** When to stop judging, and report what is known. */
  seconds: z.number().positive(),
});

export type AutograderSettings = z.infer<typeof settingsSchema>;
