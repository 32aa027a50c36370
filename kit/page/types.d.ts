// What study.cpp and judge.cpp give the script, and what the page and its worker tell each other.
type Lang = "en" | "ko";
interface Kit {
  file(path: string): string;
  say(lang: Lang, name: string, detail: string, second: string): string;
  read(lang: Lang, text: string): string;
  study(lang: Lang, cells: string): string;
  contents(lang: Lang): string;
  answers(rooms: string): string;
  failureOfMistake(name: string): string;
  judge(task: Task, host: Host): string;
}
declare const loadingKit: Promise<Kit>;

type Child = Node | string;
type CodeBox = import("@codemirror/view").EditorView;
type Transaction = import("@codemirror/state").Transaction;
type Marks = import("@codemirror/view").DecorationSet;
interface Language {
  title: string;
  mode: import("@codemirror/language").StreamParser<unknown>;
  placeholder?: string;
  /** The path of its self-check, if a browser cannot run it. */
  check?: string;
}

/** Where the reader is. A room is its 25 letters. */
interface Place {
  tab: string;
  /** The rooms that have buttons, with the user's edits, and which of them is open. */
  rooms: string[];
  open: number;
  /** The known mistake that these rooms expose, or "". */
  mistake: string;
  /** The algorithm that is shown large, or "" for the comparison. */
  view: string;
  /** How many steps are shown, or null for all. */
  step: number | null;
  /** Whether the reader is looking at the mistake, and not at the algorithm below it. */
  isAtMistake?: boolean;
  /** An address whose room could not be read, until another room is chosen. */
  badAddress?: string;
}
interface SteppedFile {
  name: string;
  file: string;
  source: string;
  isCompared: boolean;
}
interface Lesson {
  name: string;
  explanation: string;
  fix: string;
  file: string;
  source: string;
  line: number;
}
interface Contents {
  algorithms: SteppedFile[];
  example: string[][];
  mistakes: Lesson[];
}
interface MistakeFailure {
  rooms: string[][];
  misjudged: number;
  expected: number[];
  returned: number[];
}
interface Reading {
  rooms: string[];
  remarks: string[];
  /** In bytes of UTF-8. */ errorAt: number | null;
}
interface Explained {
  rows: string[];
  paths: number[][];
  needed: number[];
  summary: string;
  pairs: string[];
}
interface Label {
  cell: number;
  number: number;
}
interface Mask {
  name: string;
  cells: number[];
}
/** approaches/narration.h explains the fields. */
interface Step {
  text: string;
  code: string;
  reads: number[];
  person: number | null;
  focus: number[];
  offenders: number[];
  labels: Label[];
  stale: number[];
  queue: Label[] | null;
  moves: number[][];
  leftOut: number[] | null;
  masks: Mask[];
}
interface Narration {
  answer: number;
  steps: Step[];
}
interface Study {
  room: Explained;
  /** In the order of `Contents.algorithms`. */
  narrations: Narration[];
}
/** An algorithm's part of the stepper. */
interface Card {
  algorithm: SteppedFile;
  index: number;
  frame: HTMLElement;
  picture: HTMLElement;
  story: HTMLElement;
  source: HTMLElement;
  code: HTMLElement;
}
interface Sentence {
  text: string;
  quote: string;
}
interface DrawnCall {
  verdict: string;
  places: string;
  expected: string;
  returned: string;
  printed: string;
  wasMade: boolean;
}
interface DrawnEdit {
  sentence: string;
  assurance: string;
  hunks: { sign: string; number: number; text: string }[][];
  source: string;
}
/** report/verdict.h explains the fields. */
interface DrawnReport {
  verdict: string;
  summary: string;
  onGivenRooms: string;
  example: string;
  diagnosis: Sentence[];
  line: number | null;
  warnings: Sentence[];
  counterexample: DrawnCall | null;
  drawings: { title: string; room: Explained }[];
  legend: string[];
  calls: DrawnCall[];
  loadPrinted: string;
}
interface Drawn {
  asGiven: DrawnReport;
  withoutTests: { heading: string; report: DrawnReport } | null;
  toMend: DrawnReport;
  lineToMark: number | null;
  usualCause: string;
  hasNextStep: boolean;
  canLookForFix: boolean;
  fix: { edit: DrawnEdit | null; whyNone: string } | null;
}

/** `reply` is null if the request ran out of time. */
interface Outcome {
  reply: string | null;
  printed: string;
  seconds: number;
}
/** The outcomes and clock readings that the judge has been given so far. */
type Transcript = (Outcome | number)[];

/** What worker_host.cpp asks of worker/host.js. */
interface Host {
  canRepeatTimeouts: boolean;
  start(source: string, keepsPrints: boolean, needsCleanWorker: boolean): void;
  ask(request: string, limit: number): Outcome;
  now(): number;
  progress(message: string, done: number, total: number): void;
}
type JavaScriptDriver = typeof import("../languages/drivers/driver.cjs");
type DriverMaker = (source: string) => (request: string) => string;

interface Task {
  kind: "search" | "on" | "fix";
  /** For "on": 25 letters for each. */ rooms: string;
  language: string;
  source: string;
}
type Reports = Record<Lang, Drawn>;
type Result = Reports | { trouble: string; detail: string };
interface Finished {
  task: Task;
  reports: Reports;
}
/** An earlier version of the user's code, and its key in the storage. */
interface Version {
  key: string;
  time: number;
  language: string;
  text: string;
}
interface VersionActions {
  restore(version: Version): void;
  onDeleted(): void;
}
/** What the buttons in a report can do. */
interface Actions {
  findFix(): void;
  runOn(rooms: string[]): void;
  apply(source: string): void;
}
interface TaskListener {
  onSlowDownload(isSlow: boolean): void;
  onProgress(message: string, done: number, total: number): void;
  onTrouble(message: string, detail: string): void;
  onReport(reports: Reports): void;
}
interface Order {
  core: string;
  task: Task;
  history: Transcript;
}
type News =
  | { kind: "request"; limit: number }
  | { kind: "print"; text: string }
  | { kind: "entry"; entry: Transcript[number] }
  | { kind: "crash"; reply: string }
  | { kind: "restart"; keep: number }
  | { kind: "progress"; message: string; done: number; total: number }
  | { kind: "result"; json: string }
  | { kind: "trouble"; message: string; detail: string };
