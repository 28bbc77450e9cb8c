// The scripts' own types. Those of the data that they are handed are in `types.d.ts`.

declare var ubaoWords: Words;

/** What a picture points out. */
type Trace = Pick<Frame, "lifted" | "captured" | "last" | "refused" | "trail">;

/** What a board shows at one moment. */
interface Scene {
  cells: number[];
  state: State;
  /** The side that is shown as moving. */
  side: number | null;
  hand?: number;
  /** The cell that the hand is over. */
  over?: number;
  /** The counts that changes are measured from. */
  since?: number[];
  trace?: Trace;
}

interface Moment {
  scene: Scene;
  /** What to say of this seed, and of the beat that it belongs to. */
  say: Sentence[];
  gist: Sentence[];
  /** Whether a beat ends here. */
  rests: boolean;
}

/** What the browser keeps. `format` changes only with a migration. */
interface Saved {
  format: 1;
  theme?: string;
  /** By lesson, the ids of the steps whose exercises are solved. */
  solved: Record<string, string[]>;
  /** The lessons read to the end. */
  read: string[];
  last?: string;
  practice?: { game: string; at: number; level: number; side: number; coach: boolean };
}
