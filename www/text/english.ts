// Every sentence of the page, in English. No logic reads any of them.

import type * as data from "../../build/page/lastmove.js";
import type { Failure, Mishap } from "../solver/protocol.js";
import { byKind, type Forms, grammarOf } from "./grammar.js";

const { number, plural, ordinal, and, or } = grammarOf("en-GB");

// Numbers, heaps and moves

const NOUNS: Record<data.Noun | "Game" | "Group" | "Move", Forms> = {
  Heap: { one: "heap", other: "heaps" },
  Box: { one: "box", other: "boxes" },
  Row: { one: "row", other: "rows" },
  Number: { one: "number", other: "numbers" },
  Pair: { one: "pair", other: "pairs" },
  Step: { one: "step", other: "steps" },
  Game: { one: "game", other: "games" },
  Group: { one: "group", other: "groups" },
  Move: { one: "move", other: "moves" },
};

const VERBS: Record<data.Verb, string> = {
  Take: "take",
  Eat: "eat",
  Subtract: "subtract",
  Replace: "replace",
  Split: "split",
  Lower: "move",
  Leave: "turn",
};

const LONGEST_NUMBER = 30;
const LONGEST_LIST = 12;

/** A number, with the middle of a very long one left out. */
function brief(value: bigint): string {
  const digits = String(value);
  if (digits.length <= LONGEST_NUMBER) return digits;
  return `${digits.slice(0, 6)}…${digits.slice(-6)} (${digits.length} digits)`;
}

/** `items` may be the first few of `count`. */
function shortened<T>(items: T[], show: (item: T) => string, count = items.length): string[] {
  const shown = items.slice(0, LONGEST_LIST).map((item) => show(item));
  return count > shown.length ? [...shown, `${number(count - shown.length)} more`] : shown;
}

const counted = (count: number, noun: keyof typeof NOUNS): string =>
  `${number(count)} ${plural(count, NOUNS[noun])}`;
const quoted = (word: string): string => `“${word}”`;
const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);
const nth = (place: number): string =>
  ordinal(place, { one: "st", two: "nd", few: "rd", other: "th" });
const heapName = (name: data.HeapName): string => `${nth(name.number)} ${NOUNS[name.noun].one}`;
const sizes = (parts: bigint[]): string =>
  parts.length > 0 ? and(shortened(parts, brief)) : "nothing";

function heap(numbers: bigint[], width = numbers.length): string {
  const joined = shortened(numbers, brief, width).join(", ");
  return width === 1 ? joined : `(${joined})`;
}

const heaps = (all: bigint[][]): string => (all.length > 0 ? and(shortened(all, heap)) : "nothing");

/** Who makes a move. With nobody, the move is worded as an order. */
export type Mover = { kind: "You" } | { kind: "Named"; name: string } | { kind: "Nobody" };

const act = byKind<Mover, [verb: string]>({
  You: (_, verb) => `You ${verb}`,
  Named: ({ name }, verb) => `${name} ${verb}s`,
  Nobody: (_, verb) => capitalised(verb),
});

const aside = (name?: data.HeapName): string => (name ? ` (the ${heapName(name)})` : "");

const action = byKind<data.Action, [Mover, data.HeapName | undefined]>({
  Take: ({ verb, amount, to }, mover, name) =>
    `${act(mover, VERBS[verb])} ${brief(amount)}${name ? ` from the ${heapName(name)}` : ""}, leaving ${sizes(to)}`,
  Replace: ({ from, to }, mover, name) =>
    `${act(mover, "replace")} ${brief(from)} with ${sizes(to)}${aside(name)}`,
  Split: ({ from, to }, mover, name) =>
    `${act(mover, "split")} ${brief(from)} into ${sizes(to)}${aside(name)}`,
  Lower: ({ step, amount }, mover, name) =>
    `${act(mover, "move")} ${brief(amount)} from step ${number(step)} ${step > 1 ? `down to step ${number(step - 1)}` : "off the stairs"}${aside(name)}`,
  TakeFromEach: ({ takes, count, areHeaps, to }, mover, name) => {
    const each = shortened(
      takes,
      ([place, amount]) =>
        `${brief(amount)} from the ${nth(place)} ${areHeaps ? "heap" : "number"}`,
      count,
    );
    const what = !areHeaps && takes[1] ? `${brief(takes[1][1])} from both` : and(each);
    return `${act(mover, "take")} ${what}${to ? `, leaving ${heap(to)}` : ""}${aside(name)}`;
  },
  Change: ({ from, to }, mover, name) =>
    `${act(mover, "turn")} ${heap(from)} into ${heaps(to)}${aside(name)}`,
});

const move = (narration: data.Narration, mover: Mover = { kind: "Nobody" }): string =>
  action(narration.action, mover, narration.heap);

// Games

const SEQUENCES: Record<data.Sequence, { member: string; firstFew: string }> = {
  Squares: { member: "square", firstFew: "1, 4, 9, 16" },
  Primes: { member: "prime", firstFew: "2, 3, 5, 7, 11" },
  Fibonacci: { member: "Fibonacci number", firstFew: "1, 2, 3, 5, 8" },
};

function amounts(ranges: [bigint, bigint][]): string {
  const items = ranges.flatMap(([low, high]) =>
    high - low > 1n ? [`${brief(low)} to ${brief(high)}`] : [...new Set([low, high])].map(brief),
  );
  return or(items);
}

const powers = (base: bigint): string =>
  `${[1n, base, base ** 2n, base ** 3n].map(brief).join(", ")} or any other power of ${brief(base)}`;
const members = (sequence: data.Sequence): string =>
  `${SEQUENCES[sequence].firstFew} or any other ${SEQUENCES[sequence].member}`;

/** The moves that one digit of an octal code allows. */
function octalDigit(amount: number, digit: number): string {
  if (amount === 0) return "Split a row in two, taking nothing.";
  if (digit === 3) return `Take ${amount} from the end of a row.`;
  if (digit === 7) return `Take ${amount} from anywhere in a row.`;
  const places = [
    "if that is the whole row",
    "from the end of a longer row",
    "from the middle, splitting the row",
  ];
  return `Take ${amount} ${or(places.filter((_, bit) => digit & (1 << bit)))}.`;
}

function powersTheorem(base: bigint): string {
  if (base % 2n === 1n) {
    return `Every power of ${brief(base)} is odd, so the value is the size mod 2: what is left over after dividing by 2.`;
  }
  const period = brief(base + 1n);
  return `Every power of ${brief(base)} is one away from a multiple of ${period}, so only the size mod ${period} matters: what is left over after dividing by ${period}. If that is ${brief(base)} the value is 2. Otherwise it is 0 if even and 1 if odd.`;
}

function rangeTheorem([low, high]: [bigint, bigint]): string {
  const period = brief(low + high);
  const lastStep =
    low === 1n
      ? "That is the value."
      : `Divide that by ${brief(low)} and round down to get the value.`;
  return `Any move can be answered so that the two take ${period} in all. So only the size mod ${period} matters: what is left over after dividing by ${period}. ${lastStep}`;
}

interface GameWords {
  name: string;
  /** What a move is, in a sentence. */
  rule: string;
  /** The kinds of move, where one sentence cannot hold them. */
  details?: string[];
  /** What completes "A move takes …". */
  takes?: string;
  /** Where values come from, unless it is the mex. */
  theorem?: string | undefined;
  /** What the numbers of a position are, unless they count its pieces. */
  numbers?: string;
  /** The name of each number in a heap. */
  places?: string[];
}

const taking = (name: string, takes: string, theorem?: string): GameWords => ({
  name,
  rule: `A move takes counters from one heap: ${takes}.`,
  takes,
  theorem,
});

function game(description: data.Description): GameWords {
  switch (description.kind) {
    case "Potato":
      return {
        ...taking("Potato game", powers(4n), powersTheorem(4n)),
        rule: `A move eats potatoes from one box: ${powers(4n)}.`,
      };
    case "NumberGame":
      return {
        name: "Number game",
        rule: "A move replaces one number by a smaller number that divides it.",
        theorem:
          "Write a number as a product of primes. A move strikes out some of them, so its value is how many primes there are.",
      };
    case "Nim":
      return {
        name: "Nim",
        rule: "A move takes any number of counters from one heap.",
        takes: "at least 1",
        theorem: "In Nim a heap can become any smaller heap, so its value is just its size.",
      };
    case "Amounts": {
      const [first, second] = description.ranges;
      const takes = amounts(description.ranges);
      const counters = !second && first?.[1] === 1n ? "counter" : "counters";
      return {
        ...taking(`Take ${takes}`, takes, first && !second ? rangeTheorem(first) : undefined),
        rule: `A move takes ${takes} ${counters} from one heap.`,
      };
    }
    case "Powers":
      return taking(
        `Take a power of ${brief(description.base)}`,
        powers(description.base),
        powersTheorem(description.base),
      );
    case "Members":
      return taking(
        `Take a ${SEQUENCES[description.sequence].member}`,
        members(description.sequence),
      );
    case "Aliquot":
      return {
        name: "Subtract a divisor",
        rule: "A move subtracts from one number a smaller number that divides it.",
        theorem:
          "A number’s value is how many times you can halve it. One move can make that count any smaller one, but no move keeps it the same.",
      };
    case "Grundy":
      return {
        name: "Grundy’s game",
        rule: "A move splits one heap into two heaps of different sizes.",
      };
    case "Kayles":
      return {
        name: "Kayles",
        rule: "A move takes one pin, or two side by side, from anywhere in a row. A gap splits the row.",
      };
    case "DawsonsChess":
      return {
        name: "Dawson’s chess",
        rule: "A move takes one pin of a row together with the pins next to it. A gap splits the row.",
      };
    case "DawsonsKayles":
      return {
        name: "Dawson’s Kayles",
        rule: "A move takes two pins side by side, from anywhere in a row. A gap splits the row.",
      };
    case "Octal": {
      const details = description.digits.flatMap((digit, amount) =>
        digit ? [octalDigit(amount, digit)] : [],
      );
      const rule =
        details.length > 0
          ? "Pins stand in rows, and a move takes pins that are side by side."
          : "This code allows no move at all.";
      return { name: `Octal game ${description.code}`, rule, details };
    }
    case "Wythoff":
      return {
        name: "Wythoff’s game",
        rule: "A move takes any amount from one of two numbers, or the same amount from both.",
        numbers: "The two numbers",
      };
    case "FibonacciNim":
      return {
        name: "Fibonacci Nim",
        rule: "A move takes at most twice what the last one took. The first may take anything but all.",
        takes: "at least 1",
        numbers: "Counters, or (counters, limit)",
        places: ["Counters", "Limit"],
      };
    case "Euclid":
      return {
        name: "Euclid’s game",
        rule: "A move takes a multiple of the smaller number from the larger. A 0 ends play.",
        numbers: "The two numbers",
      };
    case "Staircase":
      return {
        name: "Staircase Nim",
        rule: "A move takes any number of coins one step down. From step 1, they leave the stairs.",
        numbers: "Coins on each step, the lowest first",
        places: ["Step 1", "Step 2", "Step 3"],
      };
    case "Moore":
      return {
        name: "Moore’s Nim",
        rule: `A move takes any amounts from at least one heap, and at most ${number(description.heaps)}.`,
      };
    case "Lasker":
      return {
        name: "Lasker’s Nim",
        rule: "A move takes any amount from one heap, or splits it in two.",
        theorem:
          "As in Nim, a heap’s value is its size. But splitting makes 3 and 4 swap values, and so do 7 and 8, 11 and 12, and so on.",
      };
    case "Typed": {
      const { names, clauses } = description;
      const numbers = names.length > 1 ? `The numbers (${names.join(", ")})` : "Heaps";
      return { name: clauses.join("; "), rule: "", numbers, places: names };
    }
  }
}

const PLAYERS: Record<data.Players, [string, string]> = {
  Unnamed: ["First player", "Second player"],
  TaroAndHanako: ["Taro", "Hanako"],
  AmanAndJasbir: ["Aman", "Jasbir"],
};

// Failures

const LIMITS: Record<data.Limit, (most: number) => string> = {
  Heaps: (most) => `There are too many numbers. The limit is ${number(most)}.`,
  TextBytes: (most) => `The text may be up to ${number(most / 1e6)} MB long.`,
  WrittenDigits: (most) => `Written out, the numbers may have about ${number(most)} digits in all.`,
  RuleBytes: (most) => `A rule may be up to ${number(most)} bytes long.`,
  GamesInSum: (most) => `A sum may have up to ${number(most)} games.`,
  OctalDigits: (most) => `An octal code may have up to ${number(most)} digits.`,
  Clauses: (most) => `A rule may have up to ${number(most)} clauses.`,
  NumbersInHeap: (most) => `A heap may have up to ${number(most)} numbers.`,
  Loops: (most) => `A clause may have “for” up to ${number(most)} times.`,
  Nesting: (most) => `An expression may be up to ${number(most)} levels deep.`,
  ListedValues: (most) => `We can list values up to heap ${number(most)}.`,
  PatternHeap: (most) => `A table can go up to ${number(most)}.`,
  GridHeap: (most) => `A table can go up to ${number(most)}.`,
  MisereCounters: (most) =>
    `When the last move loses, this game has to be searched move by move. We can do that for up to ${number(most)} counters in all.`,
  MovesInPage: (most) => `One page may hold up to ${number(most)} moves.`,
};

const TABLE_ENDS: Record<data.TableEnd, string> = {
  NoTheory: "We have no formula or proved period for this rule, so we can solve heaps up to",
  NoPeriodFound: "No period could be proved for this rule, so we can solve heaps up to",
  StepsSpent: "The work for this rule grows too fast, so we can solve heaps up to",
  StepsForeseen: "The work for this rule grows too fast, so we can solve heaps up to about",
};

const COUNTED = { Numbers: "Number", Heaps: "Heap", Games: "Game" } as const;

function overBudget(task: data.Task, more: string): string {
  const work = {
    Searching: "When the last move loses, this position has to be searched. That",
    FindingMoves: "Going through all the moves",
    Solving: "This position needs a table of values. That",
    ComputingValues: "This position needs a table of values. That",
  }[task];
  return `${work} takes ${more} than one question may use. Try smaller numbers.`;
}

const expectation = byKind<data.Expected>({
  Clause: () => "a move such as take, add, multiply by, divide by, split or to",
  EndOfClause: () => "the clause to end, or “if” and a test",
  Number: () => "a number, such as 3 or n/2",
  RangeEnd: () => "the end of the range, as in 1 to 3",
  Comparison: () => "a comparison, such as >= 20",
  NewName: () => "a new name, such as x",
  Name: ({ names }) =>
    names.length > 0 ? `a number or a name that the rule has (${names.join(", ")})` : "a number",
  Word: ({ word }) => quoted(word),
  Heap: ({ width }) =>
    width === 1 ? "a heap of one number" : `a heap of ${width} numbers in brackets`,
});

const SAY_THE_END = "Say where it ends, as in until n >= 100.";

const fault: (fault: data.Fault) => string = byKind<data.Fault>({
  NoNumber: () => "There is no number yet. Type one, or several with spaces between them.",
  NotText: () => "This is not plain text. If it is a file, save it as UTF-8 text or CSV.",
  NotANumber: ({ word }) => `${quoted(word)} is not a number.`,
  NumberOrTitle: ({ word }) =>
    `${quoted(word)} is not a number. If the line is a title, start it with #.`,
  Note: ({ word }) => `${quoted(word)} looks like a note beside the numbers. Delete the notes.`,
  Negative: ({ word }) => `${quoted(word)} is below zero. A heap cannot be negative.`,
  NotWhole: ({ word }) => `${quoted(word)} is not a whole number.`,
  UnopenedBracket: ({ word }) => `${quoted(word)} closes no bracket.`,
  NoExponent: ({ word }) => `${quoted(word)} needs a whole exponent, as in 10^9.`,
  BelowZero: ({ word }) => `${quoted(word)} is below zero.`,
  NotOneNumber: () => "One whole number is needed here.",
  ZeroHeap: () => "In this game, numbers are 1 or more.",
  ZeroCount: () => "A count must be 1 or more.",
  WrongCount: ({ count, found, of }) =>
    `The count is ${brief(count)}, but ${counted(found, COUNTED[of])} ${plural(found, { one: "follows", other: "follow" })}.`,
  WrongGroups: ({ groups, games }) =>
    `We found ${counted(groups, "Group")} of heaps for ${counted(games, "Game")}. Give each game its heaps, with | between the groups.`,
  WrongWidth: ({ found, least, most }) =>
    `In this game a heap is ${least < most ? `${least} to ` : ""}${counted(most, "Number")}, but this one has ${number(found)}.`,
  NegativeDefault: ({ name }) => `Here the default for ${name} is below zero. Give it in brackets.`,
  GamesInGroup: () => "Each group of a sum must be one list of heaps.",
  SeveralGames: ({ games }) => `This text holds ${counted(games, "Game")}, but one was expected.`,
  EmptyColumn: ({ column }) => `There is no number in column ${column}.`,
  UnknownChoice: ({ setting, word, known }) =>
    `${quoted(word)} is no choice for ${setting}. Use ${or(known)}.`,

  CountOrHeap: ({ first, of, numbers }) =>
    `This ${brief(first)} could be ${of === "Games" ? "the number of games" : "the count"}, or one of ${counted(numbers, "Number")}.`,
  CommaOrFraction: ({ word }) =>
    `The comma in ${quoted(word)} could part two numbers, or start a fraction. Put a space after it, or write a whole number.`,
  ThousandsOrFraction: ({ word }) =>
    `${quoted(word)} could be thousands or a fraction. Write it without the point.`,
  OneOrSeveral: ({ word }) =>
    `${quoted(word)} could be one number or several. Close up one number, and part several with “, ”.`,
  PartlyGrouped: ({ word }) =>
    `${quoted(word)} does not show where one number ends and the next starts.`,
  StrayThousands: ({ word }) =>
    `${quoted(word)} looks like the thousands of a number, but no number leads it.`,
  InvisibleCharacter: ({ word }) => `${quoted(word)} hides an invisible character. Retype it.`,
  Rounded: ({ word }) =>
    `${quoted(word)} looks rounded by a spreadsheet. Write it with all its digits.`,
  SumOrTwo: ({ word }) =>
    `${quoted(word)} could be a sum or two numbers. Space the + on both sides or neither.`,
  GroupedTerm: ({ word }) =>
    `${quoted(word)} could be one number or two. Drop the comma, or put a space after it.`,
  SeveralColumns: () => "This table has several columns. Choose the one with the heaps.",
  StrayLabel: () =>
    "This number has a label, but other lines have none. Delete its line if it is no heap.",

  UnknownGame: ({ word }) =>
    `There is no game called ${quoted(word)}. Try potato, number-game, nim, kayles, subtract:1,3,4 or octal:0.77.`,
  NoAmounts: () => "Say which amounts a move may take, such as 1, 3, 4 or 1-5.",
  BadAmount: (data) => `The rule cannot use ${quoted(data.word)}. ${fault(data.fault)}`,
  OpenRange: ({ word }) =>
    `${quoted(word)} is no amount. Amounts are 1 or more, and a range has two ends, as in 1-5.`,
  TakesZero: ({ word }) => `${quoted(word)} allows taking 0, but a move must take at least 1.`,
  BackwardRange: ({ word }) =>
    `${quoted(word)} runs backwards. Put the smaller end first, as in 1-5.`,
  AmountOrThousands: ({ word }) =>
    `${quoted(word)} may be the thousands of the amount before it. Write 1000 for 1,000, or put a space after the comma.`,
  Dots: () => "We cannot tell what the dots stand for. List every amount, or write 1-5.",
  OctalForm: ({ word }) =>
    `${quoted(word)} is not an octal code: write 0. or 4. and then digits, as in 0.77.`,
  OctalDigit: ({ word }) => `${quoted(word)} is not an octal code: its digits must be from 0 to 7.`,
  MooreHeaps: () => "Say from how many heaps a move may take: 1 or more, as in moore:2.",
  SmallBase: () => "The base of the powers must be 2 or more.",
  NoRowOfValues: () =>
    "There is no single row of values here. Ask for one game whose heap is one number.",
  Slip: ({ found, expected, meant }) =>
    `Here we expected ${expectation(expected)}, ${found ? `not ${quoted(found)}` : "but the clause ends"}.${meant ? ` Did you mean ${quoted(meant)}?` : ""}`,
  SplitOfSeveral: () =>
    "Only a heap of one number can split. Say what is left, as in to (a, 1) & (b, 1).",
  DivisionByZero: (data) => `At ${heap(data.heap)}, the rule divides by 0.`,
  NegativeRoot: (data) => `At ${heap(data.heap)}, the rule takes the root of a negative number.`,
  Loop: (data) =>
    `Play can go from ${heap(data.heap)} to ${heap(data.through)} and back to ${heap(data.heap)}, so it may never end.`,

  Past: ({ limit, most }) => LIMITS[limit](most),
  TooManyDigits: ({ word, most }) =>
    `${quoted(word)} is too large. A number may have up to ${number(most)} digits.`,
  Past64Bits: () => `In this game, numbers go up to 2^64 − 1, which is ${2n ** 64n - 1n}.`,
  PastTable: (data) =>
    `${TABLE_ENDS[data.end]} ${number(data.reach)}, but not ${brief(data.heap)}.`,
  LongPeriod: ({ length }) => `The period is ${brief(length)}, but we report them only below 2^53.`,
  TooManyToCount: (data) =>
    `There are too many large heaps to count every winning move. We can count them for about ${number(data.heaps)} such heaps.`,
  OutOfSteps: ({ task }) => overBudget(task, "more work"),
  OutOfMemory: ({ task }) => overBudget(task, "more memory"),
  Overflow: (data) => `From ${heap(data.heap)}, play passes 2^64 − 1. ${SAY_THE_END}`,
  Endless: (data) =>
    `Play seems never to end. After ${counted(data.moves, "Move")} it has reached ${heap(data.heap)}. ${SAY_THE_END}`,
});

const MISHAPS: Record<Mishap, string> = {
  unsupported:
    "This solver needs WebAssembly. Turn it on, or use Chrome 111, Firefox 121, Safari 16.4 or later.",
  blocked:
    "This site’s Content-Security-Policy blocks the solver. It must allow 'wasm-unsafe-eval' in script-src, and blob: in worker-src.",
  untrusted:
    "This site requires Trusted Types, and so the solver cannot start its worker. Embed it as an iframe instead.",
  miscalculates:
    "This browser gets a known answer wrong, so none can be trusted. Please update it.",
  stopped: "Stopped before the answer was found.",
  crashed: "The solver broke down, perhaps for lack of memory. Your input is kept.",
};

function failure(data: Failure): string {
  if (data.code === "mishap") return MISHAPS[data.mishap];
  const place = data.place ? `Line ${data.place[0]}, column ${data.place[1]}: ` : "";
  return `${place}${data.game ? `Game ${number(data.game)}: ` : ""}${fault(data.fault)}`;
}

function sample({ heap: from, options, more }: data.Sample): string {
  if (options.length === 0) return `From ${heap(from)} there is no move.`;
  const results = options.map((to) =>
    to.length > 0 ? shortened(to, heap).join(" & ") : "nothing",
  );
  return `From ${heap(from)} you can go to ${results.join(", ")}${more ? " and more" : ""}.`;
}

const objection = byKind<data.Objection, [data.Description]>({
  NotAMove: (_, description) => `That is not a move. ${game(description).rule}`,
  NotAnOption: (data) =>
    `The rule does not lead to ${heaps(data.to)}. ${sample({ ...data, more: data.total > data.options.length })}`,
  NoSuchHeap: (data) => `Choose from 1 to ${number(data.heaps)}.`,
  NothingTyped: () => "Type a number for the move.",
  MoreThanThere: ({ amount, there }) => `${brief(amount)} is more than the ${brief(there)} there.`,
  OverLimit: ({ limit }) => `This move may take at most ${brief(limit)}.`,
  NoSplitting: () => "No move of this game splits a heap.",
  WrongAmount: ({ amount }, description) => {
    const { takes } = game(description);
    return takes
      ? `A move takes ${takes}, so it cannot take ${brief(amount)}.`
      : `No move of this game takes ${brief(amount)}.`;
  },
  NotSmaller: (data) => `The divisor must be smaller than ${brief(data.number)}.`,
  NotADivisor: (data) => `${brief(data.divisor)} does not divide ${brief(data.number)}.`,
  WrongPlace: ({ amount, digit }) =>
    `That is not allowed. The rule is: ${octalDigit(amount, digit)}`,
  MustSplit: () => "A move splits a heap in two, and takes nothing away.",
  EqualParts: () => "The two heaps must differ in size.",
});

// Reading

const LAYOUTS: Record<
  data.Layout,
  { offer: string; summary(heaps: string, games: string): string }
> = {
  auto: { offer: "Read it the usual way", summary: (heaps) => heaps },
  list: { offer: "Read all as one list", summary: (heaps) => heaps },
  counted: {
    offer: "Read the first as a count",
    summary: (heaps) => `${heaps}; the first line is the count`,
  },
  tests: {
    offer: "Read as several games",
    summary: (_, games) => `${games}; the first line counts them, and each has its own count`,
  },
  each: { offer: "Solve each alone", summary: (_, games) => `${games}, each solved alone` },
  cases: {
    offer: "Read the first as the number of tests",
    summary: (_, games) => `${games}; the first line counts them`,
  },
  headed: { offer: "Skip the first line", summary: (heaps) => `${heaps}; skipped the first line` },
  lines: { offer: "Solve each line alone", summary: (_, games) => `${games}, one for each line` },
};

function readingSummary({ groups, games }: data.Reading, column: string | undefined): string {
  const summaries = groups.map(({ layout, count, noun, title }) => {
    const shape = LAYOUTS[layout].summary(counted(count, noun), counted(games, "Game"));
    return title ? `${shape}; skipped the title ${quoted(title)}` : shape;
  });
  return summaries.join(" + ") + (column ? `; only column ${column}` : "");
}

// Why

const reason = byKind<data.Reason>({
  Size: () => "its size",
  Remainder: (data) =>
    `${brief(data.heap)} mod ${brief(data.modulus)} = ${brief(data.remainder)}` +
    (data.block ? `, then ${brief(data.remainder)} ÷ ${brief(data.block)} rounded down` : ""),
  Factors: (data) => {
    if (data.primes.length === 0) return "1 has no prime factors";
    return data.primes.length === 1
      ? `${data.number} is prime`
      : `${data.number} = ${data.primes.join(" × ")}`;
  },
  Halvings: (data) => {
    if (data.number === 0n) return "it has no move";
    return data.twos === 0
      ? `${data.number} is odd`
      : `${data.number} = ${"2 × ".repeat(data.twos)}${data.odd}`;
  },
  SamePlace: (data) => `same place as ${data.heap} in the period of ${data.period}`,
  Swapped: (data) => `swaps with ${brief(data.with)}`,
  Mex: ({ value }) => {
    if (value === 0n) return "no move reaches value 0";
    return value === 1n
      ? "a move reaches value 0, but none reaches 1"
      : `moves reach values 0 to ${value - 1n}, but not ${value}`;
  },
});

const soTheMover = (wins: boolean): string => `So the player to move ${wins ? "wins" : "loses"}.`;

function theorem(description: data.Description, period: data.Period | undefined): string {
  const mex =
    "A heap’s value is the smallest whole number missing from the values one move away, called their mex. We work back from the end of the game.";
  const proof = period
    ? ` From ${period.start} on, the values repeat every ${period.length}. They do so for long enough to prove that this period never ends.`
    : "";
  return game(description).theorem ?? mex + proof;
}

function opening(table: data.ValueTable, { parts }: data.RuleBook, noun: data.Noun): string[] {
  const each = `Each ${NOUNS[noun].one} has a value, called its Grundy value`;
  const first =
    table.largeValues === undefined
      ? `${each}. One move can lower it to any smaller value, but no move keeps it the same.`
      : `${each}, from the game in which the last move wins. For this rule, the same values also tell who wins when it loses.`;
  const theorems = parts.map(
    ({ description }, group) =>
      (parts.length > 1 ? `${game(description).name}: ` : "") +
      theorem(description, table.periods[group]),
  );
  return [first, ...theorems];
}

function binaryNote({ columns, places }: data.ValueTable): string {
  const shown = columns.end - columns.start;
  const worths = Array.from({ length: shown }, (_, place) => number(2 ** (shown - 1 - place)));
  const start =
    shown === places
      ? `In binary, a value is a sum of the columns ${and(worths)}.`
      : `In binary, a value is a sum of columns that double: 1, 2, 4 and so on. Here are ${shown} of the ${number(places)}, from 2^${columns.end - 1} down.`;
  return `${start} Write 1 under each column with an odd number of 1s, and 0 under the others. This way of adding is called XOR, and its result is the nim-sum.`;
}

function conclusion(table: data.ValueTable, noun: data.Noun, isSum: boolean): string {
  const [name, sum, nouns] = [isSum ? "nim-sum" : "value", table.sum.value, NOUNS[noun].other];
  if (table.largeValues === undefined) {
    return table.moverWins
      ? `The ${name} is ${brief(sum)}, not 0, so some move makes it 0. Whoever keeps leaving 0 makes the last move.`
      : `The ${name} is 0. Any move changes that, and the reply brings it back to 0, until no move is left.`;
  }
  if (table.largeValues === 0) {
    return `No value is above 1. Then you win by leaving an odd number of ${nouns} with value 1, so that the other player gets the last move. Here that number is ${sum === 1n ? "odd already" : "even"}.`;
  }
  return table.largeValues === 1
    ? `Just one value is above 1. A move there can make it 0 or 1, and so leave an odd number of ${nouns} with value 1. That gives the other player the last move.`
    : `While two or more values are above 1, play as if the last move won: leave a nim-sum of 0. Change plan only when one such value is left. The nim-sum is ${brief(sum)}.`;
}

const xor = (parts: bigint[]): string => shortened(parts, brief).join(" XOR ");

function effect(data: data.Effect, isSum: boolean): string {
  const source = data.reason ? reason(data.reason) : xor(data.parts) || "nothing is left";
  const total = isSum ? ` That makes the nim-sum ${brief(data.sum.value)}.` : "";
  return `The move turns ${heap(data.play.from)} into ${heaps(data.play.to)}, so value ${brief(data.before)} becomes ${brief(data.after)} (${source}).${total}`;
}

const COUNTS: Record<data.Count, string> = {
  Even: "an even number",
  Odd: "an odd number",
  One: "just one",
  Any: "any number",
};

const argument = byKind<data.Argument, [wins: boolean, misere: boolean], string[]>({
  SafePair: ({ difference, safe }, wins, misere) => [
    `The safe pairs are ${misere ? "(0, 1), (2, 2)" : "(0, 0), (1, 2)"}, (3, 5), (4, 7), (6, 10) and so on. Every number is in just one of them, and so is every difference. No move leads from one safe pair to another, and from any other pair some move leads to one.`,
    `Here the difference is ${brief(difference)}, and the safe pair with that difference is ${heap(safe)}. ` +
      (wins
        ? "This pair is not safe. Take from both to reach that pair, or from one to reach the other number’s safe pair."
        : "That is this pair."),
  ],
  FibonacciSum: ({ number: n, terms, limit }, wins) => [
    "Write the counters as a sum of Fibonacci numbers, no two of them neighbours. Each term is more than twice the one before, so whoever takes the smallest leaves the next out of reach.",
    terms[0] === undefined
      ? "There are no counters left."
      : `${brief(n)} = ${shortened(terms, brief).join(" + ")}. The smallest term is ${brief(terms[0])}, which is ${wins ? "within" : "above"} the limit of ${brief(limit)}.`,
  ],
  Ratio: ({ smaller, larger, thousandths }, wins) => {
    const rule =
      "Divide the larger number by the smaller. Below the golden ratio φ = 1.618…, there is just one move, and it leads above φ. From above φ, some move leads below it, or to 0.";
    if (thousandths === undefined) return [rule, "Here a number is 0, so there is no move."];
    if (smaller === larger) return [rule, "Here the two are equal, so one move leaves a 0."];
    const ratio = `${brief(thousandths / 1000n)}.${String(thousandths % 1000n).padStart(3, "0")}…`;
    return [
      rule,
      `${brief(larger)} ÷ ${brief(smaller)} = ${ratio}, which is ${wins ? "above" : "below"} φ.`,
    ];
  },
  OddSteps: ({ coins, steps, sum }, wins) => [
    "Only steps 1, 3, 5 and so on matter. Coins that come down onto one can be moved on at once, and coins that leave one are as good as gone. So those steps play like Nim heaps.",
    `They hold ${and(shortened(coins, brief, steps))}, with a nim-sum of ${brief(sum)}. ${wins ? "One move can make that 0." : "Any move changes that."}`,
  ],
  Columns: ({ modulus, columns, places }, wins) => {
    const counts = columns.map(
      ([place, ones]) =>
        `${number(ones)} in the column of ${place < 20 ? number(2 ** place) : `2^${place}`}`,
    );
    return [
      `Write the heaps in binary, and count the 1s in each column. A position is lost when every count is a multiple of ${number(modulus)}. Any move spoils that, and one move can bring it back.`,
      places === 0
        ? "There are no counters left."
        : `${counts.length < places ? `Of ${number(places)} columns, some have these counts` : "The counts are"}: ${and(counts)}. ${wins ? "Not all are multiples" : "All are multiples"} of ${number(modulus)}.`,
    ];
  },
  Exceptions: ({ sum, family }) => [
    `If the last move won, the nim-sum of ${brief(sum)} would mean that the player to move ${sum === 0n ? "loses" : "wins"}. When it loses, this game has the same winner, except in a few small families of positions.`,
    family
      ? `This position is in one of them. It has ${and(family.map(([count, sizes]) => `${COUNTS[count]} of size ${or(sizes.map(String))}`))}, and nothing else.`
      : "This position is in none of them.",
  ],
});

// Pattern

const patternNote = byKind<data.PatternNote>({
  Proved: ({ period }) =>
    `Proved: from ${number(period.start)} on, the pattern repeats with period ${number(period.length)}.`,
  Seen: ({ period, last }) =>
    `From ${number(period.start)} on, the pattern repeats with period ${number(period.length)}: seen up to ${number(last)}, not proved.`,
  NotYetProved: () => "No period is proved so far.",
  Unprovable: () => "We can prove no period for this rule.",
  Searched: ({ most }) =>
    `Each heap here takes a search, so the table can go up to ${number(most)}.`,
  Grid: () => "",
});

function cellConclusion(cell: data.Cell, byValues: boolean): string {
  const name = heap(cell.heap);
  if (cell.options.length === 0) {
    return byValues
      ? `There is no move, so ${name} has value 0.`
      : "There is no move, so the other player made the last one: a win.";
  }
  if (!byValues) {
    return cell.wins
      ? `A move leads to an L, so ${name} is a win for the player to move.`
      : `Every move leads to a W, so the player to move loses at ${name}.`;
  }
  const reached = cell.more
    ? "Take the values of all the moves."
    : `Values in reach: ${and(cell.reached.map(brief))}.`;
  return `${reached} The smallest whole number missing, their mex, is ${brief(cell.value)}. So ${name} has value ${brief(cell.value)}.`;
}

export const english = {
  number,
  brief,
  heap,
  heaps,
  heapName,
  move,
  game,
  failure,
  objection,
  players: PLAYERS,
  isCutShort: (value: bigint): boolean => String(value).length > LONGEST_NUMBER,

  notices: {
    starting: "Starting…",
    tryAgain: "Try again",
    stop: "Stop",
    tasks: {
      Solving: "Solving…",
      ComputingValues: "Computing values…",
      Searching: "Searching…",
      FindingMoves: "Looking for moves…",
    } satisfies Record<data.Task, string>,
    copied: "Copied.",
    selected: "Selected. Press Ctrl+C or ⌘C to copy.",
    refused: "This browser would not copy it.",
  },

  rules: {
    game: "Game",
    moreGames: "More games",
    noneChosen: "More games…",
    menu: {
      own: "Your own rule",
      potato: "Potato game",
      numberGame: "Number game",
      amounts: "Take amounts you choose",
      nim: "Take any amount (Nim)",
      powers: "Take a power",
      squares: "Take a square",
      primes: "Take a prime",
      fibonacci: "Take a Fibonacci number",
      aliquot: "Subtract a divisor",
      kayles: "Knock down pins (Kayles)",
      dawsonsChess: "Dawson’s chess",
      dawsonsKayles: "Dawson’s Kayles",
      grundy: "Split a heap (Grundy’s game)",
      octal: "Take and split (octal code)",
      wythoff: "Two numbers (Wythoff’s game)",
      euclid: "Take a multiple (Euclid’s game)",
      fibonacciNim: "Up to double (Fibonacci Nim)",
      staircase: "Coins on steps (Staircase Nim)",
      moore: "Several heaps (Moore’s Nim)",
      lasker: "Take or split (Lasker’s Nim)",
    },
    settings: {
      amounts: "Amounts to take",
      base: "Powers of",
      code: "Octal code",
      heaps: "Heaps in one move",
    },
    turns: ({ players, parts }: data.RuleBook, misere: boolean): string => {
      const [first, second] = PLAYERS[players];
      const start =
        players === "Unnamed" ? "Two players take turns" : `${first} starts, against ${second}`;
      return `${start}${parts.length > 1 ? ", each time in any one game" : ""}. Whoever ${misere ? "makes the last move" : "cannot move"} loses.`;
    },
    misere: "The last move loses",
    add: "+ Add another game",
    remove: "Remove",
    numbered: (place: number): string => `Game ${place}`,
    ruleOf: (place: number): string => `Rule of game ${place}`,
    removeNumbered: (place: number): string => `Remove game ${place}`,
    heaps: "Heaps",
  },

  ownRule: {
    label: "Rule",
    change: "Change this rule",
    invitation: "Type a rule, such as take 1, 3 or 4.",
    sample,
    idle: (clause: string): string => `${quoted(clause)} never gave a move from this position.`,
    examples: "Example rules",
    exercises: {
      half: "Take at most half of the heap.",
      divisor: "Subtract a divisor, but not the whole number.",
      digit: "Subtract one of the number’s own digits.",
      coprime: "Take an amount with no factor in common with the heap.",
      halving: "Take one, or halve the heap and round down.",
      lasker: "Take any amount, or split a heap in two.",
      race: "Count from 0 in steps of 1 to 10. Whoever says 100 wins.",
      treble: "Add 1 or 4, or treble. Reaching 67 wins.",
      twoPiles: "Add 1 to a pile, or double it, until the two total 77.",
      queen: "Take from one of two piles, or the same from both.",
      twice: "Take up to twice the last move, and not all at first.",
      towers: "Break a tower into equal lower ones.",
    },
    reference: "How to write a rule",
    lines: [
      ["take 1, 3 or 4", "One kind of move a line. Also add, multiply by and divide by."],
      [
        "1 to n/2",
        "A range. The heap is n. Also any, divisors(n), digits(n), primes, squares, fibonacci and powers of 2.",
      ],
      [
        "if odd(k) and k < n",
        "After a move: only if this holds. The amount is k. Also even, prime, square, or, not, = and !=.",
      ],
      ["split if a != b", "The heap becomes two heaps, a and b."],
      ["until n >= 67", "Here play is over, and whoever moved last wins."],
      ["heap a, b", "A heap of several numbers. A move such as take changes any one of them."],
      ["heap n, limit = 3", "A number that you may leave out of the position."],
      ["to (a - k, b - k) for k in 1 to a", "Any other move: say what it leaves."],
      ["to 1 & n - 2", "It may leave several heaps. Also 3 of n/3, and nothing."],
      ["+ - * / mod ^ xor", "Whole numbers, so / rounds down. Also min, max, gcd, abs and sqrt."],
    ],
  },

  position: {
    label: ({ description, pieces, noun }: data.Rule): string => {
      const things = { Box: "Potatoes", Row: "Pins" }[noun as string] ?? "Counters";
      return (
        game(description).numbers ??
        (pieces === "Tiles" ? "Numbers on the table" : `${things} in each ${NOUNS[noun].one}`)
      );
    },
    openFile: "Open a file",
    placeholder: "Type or paste",
    invitation: "Type a number, or several with spaces between them.",
    replaceIt: "Type to replace it",
    longText: (length: number): string => `A long text of ${number(length)} characters`,
    part: (first: number, last: number): string =>
      first < last ? `Lines ${number(first)} to ${number(last)}` : `Part of line ${number(first)}`,
    edit: "Edit",
    earlier: "Earlier",
    later: "Later",
    clear: "Clear",
    goTo: (line: number): string => `Go to line ${number(line)}`,
    undo: "Undo: bring back my text",
    readAs: "Read as",
    summary: readingSummary,
    remark: byKind<data.Remark>({
      SkippedOutput: () => "The sample’s output, and all after it, was skipped.",
      LeadingZero: ({ word }) =>
        `${quoted(word)} starts with 0. It was read as a number by itself.`,
      MaybeRounded: ({ word }) =>
        `${quoted(word)} was read exactly as written, but a spreadsheet may have rounded it.`,
      EndsAtSpace: ({ word }) =>
        `${quoted(word)} was read as one number, and the digits after it as another.`,
      MaybeHeader: () => "The first line was read as heaps, but it looks like a header.",
      MaybeRowNumbers: () => "The first column was read as heaps, but it looks like row numbers.",
    }),
    otherReading: byKind<data.OtherReading>({
      Layout: ({ layout }) => LAYOUTS[layout].offer,
      Grouping: ({ grouping }) =>
        grouping === "thousands" ? "Read as thousands" : "Read as separate numbers",
      Column: ({ column }) =>
        `Read only column ${column.name ? quoted(column.name) : column.number}`,
    }),
    usualWay: LAYOUTS.auto.offer,
    examples: "Examples",
    try: "Try",
  },

  verdict: {
    modes: "What to do",
    solve: "Solve",
    play: "Play",
    wins: ({ players, winners }: data.RuleBook, seat: 0 | 1): string =>
      `${(players === "Unnamed" ? PLAYERS.Unnamed : winners)[seat]} wins`,
    everyMoveLoses: "Every opening move loses",
    alreadyOver: "There is no move to make, so the game is already over",
    basis: {
      formula: "Exact, by a formula.",
      period: "Exact, by a proved period.",
      table: "Exact, from a computed table.",
      search: "Exact, by a search of every line of play.",
      theorem: "Exact, by a theorem.",
    } satisfies Record<data.Basis, string>,
    inFull: "What the move leaves, in full",
    leavesInFull: (to: bigint[][]): string => and(to.map((numbers) => numbers.join(", "))),
    question: "Who wins?",
    yourGuess: "Your guess:",
    feedback: (isRight: boolean): string =>
      `${isRight ? "Your guess is right." : "Not what you guessed."} Can you see how?`,
    reveal: "Show the answer",
  },

  moves: {
    heading: (total: bigint): string =>
      `${total < 1e9 ? number(total) : brief(total)} winning ${total === 1n ? "move" : "moves"}`,
    previous: "Previous",
    next: "Next",
    range: (first: number, last: number): string => `${number(first)} to ${number(last)}`,
  },

  batch: {
    heading: (games: number): string => `Winners of the ${number(games)} games`,
    onlyFirst: (lines: number): string =>
      `The first ${number(lines)}. Copy and Download give them all.`,
    open: "Open game",
    opened: (place: number): string => `Game ${number(place)}`,
    outOfRange: (games: number): string => `Choose a game from 1 to ${number(games)}.`,
    wordFor: (player: string): string => `If ${player} wins, write`,
    copy: "Copy",
    download: "Download",
  },

  why: {
    title: "Why?",
    heldBack: "The reason comes with the answer.",
    opening,
    binaryNote,
    conclusion,
    soTheMover,
    effect,
    reason,
    argument,
    columns: { source: "Where it comes from", value: "Value", binary: "In binary" },
    moveHere: "move here",
    others: (count: number): string => `${number(count)} more`,
    theirSum: "their nim-sum",
    nimSum: "Nim-sum",
    afterMove: "After the move",
    becomes: (before: bigint, after: bigint): string => `${brief(before)} becomes ${brief(after)}`,
    search:
      "When the last move loses, Grundy values do not settle this game, so we followed every line of play to its end. With no move left, the player to move has won. Before that, a move wins if it leaves the other player no winning move.",
    searched: (moves: number, winning: number, shown: number): string => {
      if (moves === 0) return "Here there is no move, so the player to move has won.";
      return `Of ${counted(moves, "Move")} from here, ${number(winning)} can win.${shown < moves ? ` Here are ${shown} of them.` : ""}`;
    },
    line: (step: data.Step): string => `${move(step.narration)}: ${step.wins ? "wins" : "loses"}`,
    trial: "Try any move, and see the reply",
    lastMoveLoses: (tried: string): string => `${tried}. That is the last move, so it loses.`,
    reply: (tried: string, reply: string): string => `${tried}. Then ${reply}, and goes on to win.`,
  },

  board: {
    more: (count: number): string => `and ${number(count)} more`,
    noMove: "no move",
    pin: (place: number): string => `Pin ${place}`,
    gap: (left: number, right: number): string => `Split into ${left} and ${right}`,
    takePins: (count: number): string => `Take ${count}`,
    illegal: (verb: data.Verb, amount: number): string => `${VERBS[verb]} ${amount}`,
    winning: (words: string): string => `${words} (wins)`,
    whichHeap: (count: number): string => `Which one (1 to ${number(count)})`,
    amount: {
      Take: "Take",
      Eat: "Eat",
      Subtract: "Subtract",
      Replace: "Replace with",
      Lower: "Coins",
      Leave: "Turn it into",
    },
    left: "Leave on the left",
    fromStep: "From step",
    step: (place: number): string => `Step ${place}`,
    limit: (most: bigint): string => `take up to ${brief(most)}`,
    pick: (amount: number, place: number): string => `Pick ${amount} from the ${nth(place)} heap`,
    move: "Move",
    howToMove: ({ verb, pieces, choices, hasGaps }: data.Pile): string => {
      if (!choices) return "Type a move.";
      if (verb === "Split") return "Touch a gap to split there.";
      if (verb === "Leave" && (pieces === "Counters" || pieces === "Tiles"))
        return "Touch what you want to leave.";
      return {
        Counters: `Touch a numbered counter to take that many${hasGaps ? ", or a gap to split there" : ""}.`,
        Queen:
          "Touch a dot to move the queen there. Whoever reaches the corner makes the last move.",
        Steps: "Touch a numbered coin to move that many down.",
        Heaps: "Touch counters in each heap that you want, then press Take.",
        Potatoes: "Touch a numbered potato to eat that many.",
        Pins: "Touch the pins to take, then press Take.",
        Tiles: "Touch a divisor.",
      }[pieces];
    },
  },

  play: {
    you: "You",
    computer: "The computer",
    friend: "A friend",
    player: (place: number): string => `Player ${place}`,
    turn: (mover: Mover): string => (mover.kind === "Named" ? `${mover.name}’s turn` : "Your turn"),
    wins: (mover: Mover): string => act(mover, "win"),
    noMove: "There is no move to make.",
    hopeless: "No move wins against perfect play.",
    hinted: (words: string): string => `Hint: ${words}.`,
    whereWrong: "Where did it go wrong?",
    neverHadAChance: (name: string): string =>
      `${name} never had a winning move. Try swapping who starts.`,
    gaveAway: (turn: number, words: string): string => `Move ${turn} gave the win away: ${words}.`,
    retry: "Retry from there",
    undo: "Undo",
    restart: "Restart",
    hint: "Hint",
    deal: "New position",
    against: "Against",
    whoStarts: "Who starts",
    mark: "Mark winning moves",
    history: "Moves so far",
  },

  pattern: {
    title: "Pattern",
    name: (name: string, misere: boolean): string => (misere ? `${name}, last move loses` : name),
    upTo: "Up to",
    rowWidth: "Row width",
    badWidth: (most: number): string => `The row width must be from 1 to ${most}.`,
    across: "Across",
    down: "Down",
    place: (place: number): string => `${nth(place)} number`,
    axes: (across: string, down: string): string => `Across: ${across}. Down: ${down}.`,
    fill: "Fill in the answers",
    letters: { W: "W", L: "L" },
    key: { W: "the player to move wins.", L: "they lose." },
    valueKey: "Beside it is the Grundy value.",
    choose: "Choose a cell to see why.",
    mark: "Touch a cell to mark it.",
    note: patternNote,
    underlined: "The first round is underlined.",
    seek: "Look for a period",
    cell: (
      name: string,
      outcome: "W" | "L" | undefined,
      value: number | undefined,
      startsPeriod: boolean,
    ): string =>
      `${name}: ${outcome ? { W: "win", L: "loss" }[outcome] : "blank"}${value === undefined ? "" : `, value ${value}`}${startsPeriod ? ", the period starts" : ""}`,
    absent: "No such number",
    movesFrom: (numbers: bigint[]): string => `Moves from ${heap(numbers)}`,
    to: "to",
    worth: ({ parts, value }: data.CellOption): string =>
      `value ${parts.length > 1 ? `${xor(parts)} = ` : ""}${brief(value)}`,
    andMore: "and more",
    cellConclusion,
    starKey: "A ★ marks a winning move.",
    plotOfValues: (top: number, last: number): string =>
      `Values from 0 to ${number(top)}, for heaps up to ${number(last)}`,
    plotOfWins: (last: number): string =>
      `Wins above and losses below, for heaps up to ${number(last)}`,
    goTo: "Go to heap",
    check: "Check my marks",
    clearMarks: "Clear my marks",
    score: (marked: number, wrong: number, firstWrong: string | undefined): string => {
      if (marked === 0) return "Mark some cells first.";
      return `${marked - wrong} of ${marked} right.${firstWrong ? ` Look again at ${firstWrong}.` : ""}`;
    },
    copyCsv: "Copy CSV",
    downloadCsv: "Download CSV",
    print: "Print",
    printedUpTo: (cells: number): string =>
      `Only the first ${number(cells)} heaps are printed. The CSV has them all.`,
  },

  site: {
    share: "Share",
    save: "Save for offline",
    onDevice: "Everything is worked out on your device.",
    tooLong: "This position is too long for a link.",
    shareTitle: "Share this position",
    close: "Close",
    onDisk:
      "This copy is a file on your device, so a link to it would work for nobody else. Sharing needs a hosted copy: put this file on any website, and share from there.",
    shareAsFile: "This position is too long for a link. Share it as a file.",
    readyToPlay: "Open ready to play",
    hideAnswers: "Hide the answers",
    link: "Link",
    iframe: "Iframe snippet",
    snippet: "Element snippet",
    noScript: "There is no element snippet, because lastmove.js was not found beside this page.",
    copy: "Copy",
    copyNamed: (what: string): string => `Copy ${what}`,
    fallback: "This solver needs JavaScript, and permission to load lastmove.js.",
  },
};
