/** What one student may hand in. Folders of tools, such as node_modules, are never unpacked. */
export const INTAKE_LIMITS = {
  /** Their zips as they are, and also everything in them once unpacked. */
  bytes: 200_000_000,
  /** Entries in their zips, those of tools included. */
  zipEntries: 100_000,
  /** Files and folders, those of tools left out. */
  entries: 5_000,
  zipsDeep: 3,
  foldersDeep: 30,
  nameLength: 255,
} as const;

/** The download of a whole class may hold this many entries. */
export const MOST_CLASS_ENTRIES = 2_000_000;
