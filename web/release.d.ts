/** What the build tells the page about a release. Paths are inside the release's folder. */
export interface Release {
  /** Each file's size before any compression. */
  sizes: Record<string, number>;
  /** The game's wasm. */
  game: string;
  /** Each translation's own name, by its tag. */
  languages: Record<string, string>;
  /** The translations' fonts that the first screen does without. */
  laterFonts: string[];
  defaultSet: string;
  /** What the first screen needs of a set besides a board, as paths inside the set's folder. */
  firstScreen: string[];
  /** Each variant's board, likewise. */
  boards: Record<string, string>;
  /** The title screen's board. */
  titleBoard: string;
}
