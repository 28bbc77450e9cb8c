// The data that the engine hands to the scripts. `src/story/script.rs`, `src/diagram/kit.rs` and
// `src/site/assets.rs` write it. A cell is a hole's index as drawn, or -1 for none. A side is 0 for
// South and 1 for North.

/** A phrase, the side that it speaks of, a number of seeds, and its holes. */
type Sentence = [string, number, number, number[]];

/** A position between moves. An unknown stock is -1, and `houses` has a bit for each side. */
interface Table {
  cells: number[];
  stock: number[];
  turn: number;
  houses: number;
  blocked: number;
  say: Sentence[];
}

/** Its kind, the cell taken from, the seeds, the cells sown, the houses afterwards, and its words. */
type Beat = ["place" | "capture" | "lap", number, number, number[], number, Sentence[]];

interface Play {
  /** As the page prints it. */
  move: string;
  side: number;
  beats: Beat[];
  blocked: number;
  refused?: Sentence[];
  /** In an exercise: whether it meets the goal, the defence, and the turn that comes next. */
  right?: boolean;
  reply?: Play;
  next?: number;
  /** On the practice board: the move as links and records write it, and the position after it. */
  name?: string;
  line?: string;
}

interface Reel {
  table: Table;
  plays: Play[];
}

/** Where a direction leads. With `choice`, a beat's index, the ends are stopping and safari. */
interface Way {
  toward: number;
  choice?: number;
  ends: { play?: Play; refused?: Sentence[] }[];
}

/** What comes of picking each cell. `enters` says that the direction is a kichwa. */
interface Turn {
  table: Table;
  picks: { refused?: Sentence[]; enters?: boolean; ways?: Way[] }[];
}

interface FigureData {
  kit: string;
  link: string | null;
  marked: boolean;
  reel: Reel;
}

interface Prediction {
  ask: "ends" | "captured" | "board";
  answer: number | number[];
  play: Play;
}

interface ExerciseData {
  task: { turns: Turn[] } | Prediction;
  solution: Reel;
}

/** What a board shows at one moment. */
interface Scene {
  cells: number[];
  stock: number[];
  houses: number;
  blocked: number;
  side: number;
  hand: number;
  /** The counts that changes are measured from. */
  since?: number[];
  lifted?: number;
  captured?: number;
  /** The cells sown so far in this lap. */
  path?: number[];
  last?: number;
  refused?: number;
  /** The cell that the hand is over. */
  over?: number;
}

interface Moment {
  scene: Scene;
  /** What to say of this seed, and of the beat that it belongs to. */
  say: Sentence[];
  gist: Sentence[];
  /** Whether a beat ends here. */
  rests: boolean;
}

type Point = [number, number];
/** A line and its arrowhead, as path data. */
type Stretch = [string, string];

/** The pieces of one look of the board. */
interface Kit {
  svg: string;
  /** Width, height, and the distance between holes. */
  size: [number, number, number];
  colors: Record<string, string>;
  holes: ({ at: Point; square: boolean; to: Record<string, Stretch>; entry: Stretch | null } | null)[];
  sides: { band: number; turn: string; plate: string; wall: string }[];
  /** Shapes as they lie at the hole at `at`. Pairs are round, then square. */
  model: { at: Point; hollow: string[]; ring: string[]; badge: Point; padlock: string; cross: string };
  heaps: string[];
  numbered: boolean;
  stock: number | null;
  dashes: string;
  sizes: Record<string, number>;
}

/** A text with blanks, or a digit for each number that picks one of several. */
type Message = string | [string, string[]];

declare var ubaoWords: {
  sides: string[];
  /** Each cell's name and kind. */
  holes: [string, string][];
  told: Record<string, Message>;
  ui: Record<string, Message>;
  kits: Record<string, Kit>;
};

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

interface PracticeData {
  rules: string;
  notation: string;
  /** By a refusal's phrase, the address and title of the page that teaches the rule. */
  lessons: Record<string, [string, string]>;
  kits: Record<string, Kit>;
  ui: Record<string, Message>;
}

/** A position of a game, as the engine describes it. */
interface GameState {
  line: string;
  winner: number;
  turn: Turn;
  error?: string;
}

interface Advice {
  name?: string;
  kind?: "missed" | "allowed";
  moves?: number;
}
