// A contest's statement: its format, its words, its samples and its output.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { answerExercise, readRule } from "lastmove";
import { judgeAnswers } from "../score-answers.js";
import { isSure } from "../score-reading.js";

const { cases } = JSON.parse(readFileSync("tests/cases/contest-statements.json", "utf8"));

// The counts are those reached, so that no change loses a text unnoticed.
test("the worked statements: no sure output is wrong", async () => {
  const judged = [];
  for (const it of cases) judged.push({ ...it, ...(await judgeAnswers(answerExercise, it)) });
  const those = (mark) => judged.filter((statement) => statement[mark]).map(({ id }) => id);
  assert.deepEqual(those("isSureAndWrong"), []);
  assert.ok(those("isRightByClick").length >= 11, String(those("isRightByClick")));
  assert.ok(those("isRightOnceTyped").length >= 11, String(those("isRightOnceTyped")));
});

const GAME =
  "Ada and Bo take turns, and Ada moves first. There is a pile of n stones. In one move a player removes 1 to k stones. The player who cannot move loses.";
const NAMES = 'Print "Ada" if Ada wins, and "Bo" otherwise.';

/** The same game as each judge would lay it out. An input for 6 and 2, and then 7 and 2. */
const LAYOUTS = {
  Codeforces: {
    text: `B. Stones\ntime limit per test\n1 second\nmemory limit per test\n256 megabytes\n${GAME}
Input\nThe first line contains the number of test cases t (1 ≤ t ≤ 100).\nEach test case has two integers n and k (1 ≤ n, k ≤ 109).
Output\n${NAMES}\nExample\nInputCopy\n3\n4 3\n5 3\n9 2\nOutputCopy\nBo\nAda\nBo`,
    format: "T T*game(n K)",
    inputs: ["2\n6 2\n7 2\n"],
    words: ["Ada", "Bo"],
  },
  AtCoder: {
    text: `Score : 200 points\nProblem Statement\n${GAME}\nConstraints\n1 ≤ n ≤ 1000\n1 ≤ k ≤ 1000
Input\nInput is given from Standard Input in the following format:\nn k
Output\nIf Ada wins, print First; if Bo wins, print Second.
Sample Input 1\n4 3\nSample Output 1\nSecond\nSample Input 2\n5 3\nSample Output 2\nFirst`,
    format: "n K",
    inputs: ["6 2", "7 2"],
    words: ["First", "Second"],
  },
  LeetCode: {
    text: `${GAME} Return true if Ada wins, otherwise return false.
Example 1:\nInput: n = 4, k = 3\nOutput: false\nExample 2:\nInput: n = 5, k = 3\nOutput: true
Constraints:\n1 <= n, k <= 1000`,
    format: "n K",
    inputs: ["n = 6, k = 2", "n = 7, k = 2"],
    words: ["true", "false"],
  },
  CSES: {
    text: `Time limit: 1.00 s\nMemory limit: 512 MB\n${GAME}
Input\nThe first input line has an integer t: the number of tests. Then each line has two integers n and k.
Output\nFor each test, print "first" if the first player wins and "second" if the second player wins.
Constraints\n1 \\le t \\le 1000\nExample\nInput:\n2\n4 3\n5 3\nOutput:\nsecond\nfirst`,
    format: "T T*game(n K)",
    inputs: ["2\n6 2\n7 2\n"],
    words: ["first", "second"],
  },
  HackerRank: {
    text: `${GAME}\nInput Format\nThe first line contains T, the number of test cases.\nEach of the next T lines contains n and k.
Constraints\n1 <= T <= 100\nOutput Format\n${NAMES}\nSample Input 0\n2\n4 3\n5 3\nSample Output 0\nBo\nAda`,
    format: "T T*game(n K)",
    inputs: ["2\n6 2\n7 2\n"],
    words: ["Ada", "Bo"],
  },
  TopCoder: {
    text: `Problem Statement\n${GAME} Return "Ada" if Ada wins, and "Bo" otherwise.
Definition\nClass:\tStones\nMethod:\twinner\nParameters:\tint, int\nReturns:\tString\nMethod signature:\tString winner(int n, int k)
Constraints\n-\tn will be between 1 and 1000, inclusive.\nExamples\n0)\n4\n3\nReturns: "Bo"\n1)\n5\n3\nReturns: "Ada"`,
    format: "n K",
    inputs: ["6\n2", "7\n2"],
    words: ["Ada", "Bo"],
  },
  "a Markdown table": {
    text: `${GAME}\nInput\nEach line of input contains n and k.\nOutput\n${NAMES}
Sample\n|Input|Output|\n|---|---|\n|4 3<br>5 3|Bo<br>Ada|\n\n---`,
    format: "*game(n K)",
    inputs: ["6 2\n7 2\n"],
    words: ["Ada", "Bo"],
  },
  "an HTML table": {
    text: `<p>${GAME}</p>\n<h3>Input</h3>\n<p>The only line has n and k.</p>\n<h3>Output</h3>
<p>Print 1 if the first player wins, and 2 otherwise.</p>\n<h3>Sample</h3>
<table>\n<tr>\n<th>input</th>\n<th>output</th>\n</tr>\n<tr>\n<td>\n5 3\n</td>\n<td>\n1\n</td>\n</tr>\n</table>`,
    format: "n K",
    inputs: ["6 2", "7 2"],
    words: ["1", "2"],
  },
  "headings that run into their lines": {
    text: `${GAME}\nInput. Two integers n and k.\nOutput. Print "Yes" (without quotes) if the first player wins, and "No" otherwise.
Sample input\n5 3\nSample output\nYes`,
    format: "n K",
    inputs: ["6 2", "7 2"],
    words: ["Yes", "No"],
  },
  CodeVita: {
    text: `Problem : Stones\n${GAME}\nInput Format:\nFirst line contains the number of test cases T.\nEach test case has two integers n and k.
Output Format:\nPrint the name of the winner in upper case.\nConstraints:\n1<=T<=10
Sample Input and Output\nSNo.\tInput\tOutput\n1\n2\n4 3\n5 3\nBO\nADA`,
    format: "T T*game(n K)",
    inputs: ["2\n6 2\n7 2\n"],
    words: ["ADA", "BO"],
  },
};

for (const [judge, { text, format, inputs, words }] of Object.entries(LAYOUTS)) {
  test(`a statement in the layout of ${judge}`, async () => {
    const { reading, sample } = await answerExercise(text);
    assert.deepEqual(
      [reading.rule, reading.position, reading.format, reading.words, sample],
      ["take 1 to K", null, format, words, "agrees"],
    );
    const lines = [];
    for (const input of inputs)
      lines.push(...(await answerExercise(text, { rule: reading.rule, input })).answers[0].values);
    assert.deepEqual(lines, words.toReversed());
  });
}

const { text: STATEMENT } = LAYOUTS.Codeforces;

test("with no input, a sure statement gives its sample's output", async () => {
  const { answers } = await answerExercise(STATEMENT);
  assert.deepEqual(answers, [{ label: null, values: ["Bo", "Ada", "Bo"] }]);
});

test("a third word is the draw's, and a table's input may run over its rows", async () => {
  const text = `В ряд выписаны n чисел. За ход забирают число с левого или с правого края. Выигрывает тот, у кого сумма больше.
Входные данные\nВ первой строке число n, во второй n чисел.
Выходные данные\nВыведите 1, если победит первый игрок, 2, если второй, и 0 в случае ничьей.
Пример\n№\tINPUT.TXT\tOUTPUT.TXT\n1\t2\t1\n\t3 7\n2\t2\t0\n\t4 4\n3\t3\t2\n\t1 8 1`;
  const { reading, sample } = await answerExercise(text);
  assert.deepEqual([reading.format, reading.words, sample], ["N N*n", ["1", "2", "0"], "agrees"]);
});

test("a sample that differs is unread, and nothing is answered", async () => {
  const { reading, answers, sample } = await answerExercise(STATEMENT.replace(/Bo$/, "Ada"));
  assert.deepEqual([reading.unread, answers, sample], [["Bo\nAda\nAda"], [], "differs"]);
});

test("where the rule is not read, a typed one is tied to the input under any letter", async () => {
  const text = STATEMENT.replace("removes 1 to k stones", "does the usual thing");
  const reading = await readRule(text);
  assert.deepEqual([isSure(reading), reading.words], [false, ["Ada", "Bo"]]);
  assert.equal((await answerExercise(text, { rule: "take 1 to M" })).sample, "agrees");
  assert.equal((await answerExercise(text, { rule: "take 1 to K + 1" })).sample, "differs");
  await assert.rejects(answerExercise(text, { rule: "take 1 to K", input: "2\n6 2" }), {
    code: "bad-input",
  });
});

test("a rule that hides among the limits or in a note is not passed over", async () => {
  for (const text of [
    STATEMENT.replace("Output\n", "A player may not repeat the last move.\nOutput\n"),
    `${STATEMENT}\nNote\nWith 100 stones or more, the last move loses.`,
  ])
    assert.equal(isSure(await readRule(text)), false, text);
});

const NIM =
  "Ada and Bo take turns, and Ada moves first. There are n piles. A move takes any number of stones from one pile. The player who cannot move loses.";

test("the words give the layout where there is no sample, or where a copy has damaged it", async () => {
  const text = `${NIM}\nInput\nThe first line has t, the number of test cases. Each case has multiple lines: first n, and then n integers.
Output\nPrint ADA if Ada wins, and BO otherwise.`;
  for (const sample of ["", "\nSample Input\n2\n4 4\n3\n1 2 9\nSample Output\nADA"]) {
    const reading = await readRule(text + sample);
    assert.deepEqual(
      [reading.format, reading.words, isSure(reading)],
      ["T T*game(N N*n)", ["ADA", "BO"], false],
    );
  }
});

test("the samples find a move that the story hides, and a list of amounts", async () => {
  const story = NIM.replace("There are", "Their box is 2 * 30 cm. There are");
  const piles =
    await readRule(`${story}\nInput\nThe number of tests t. Then each has n, and n integers.
Output\n${NAMES}\nSample Input\n3\n2\n4 4\n1\n6\n3\n1 2 3\nSample Output\nBo\nAda\nBo`);
  assert.deepEqual([piles.rule, isSure(piles)], ["take any", false]);

  const listed = GAME.replace("1 to k stones", "2 stones, or rather whatever the menu allows");
  const amounts = await readRule(`${listed}\nInput\nEach line has n and m, and then m numbers.
Output\n${NAMES}\nSample Input\n1 2 1 4\n5 2 1 4\n3 1 3\nSample Output\nAda\nBo\nAda`);
  assert.deepEqual([amounts.rule, amounts.format], ["take S", "*game(n M M*S)"]);
});

test("a function's long names go by their initials, and a board by its two sides", async () => {
  const named = await readRule(LAYOUTS.TopCoder.text.replaceAll(/\bk\b/g, "maxTaken"));
  assert.deepEqual([named.rule, named.format], ["take 1 to M", "n M"]);

  const text = `Ada and Bo take turns, and Ada moves first. A rook is in the bottom left corner of an n × m board. A move takes the rook any number of squares right or up. The player who cannot move loses.
Input\nEach line has n and m.\nOutput\n${NAMES}\nSample Input\n1 1\n3 3\n2 5\nSample Output\nBo\nBo\nAda`;
  const { rule } = await readRule(text);
  const { answers } = await answerExercise(text, { rule, input: "4 4\n1 2\n" });
  assert.deepEqual(answers[0].values, ["Bo", "Ada"]);
});

test("a score is not taken for a word, and a line after the winner's is left unread", async () => {
  const scored = STATEMENT.replace(NAMES, "Print how many stones Ada takes.").replace(
    /Bo\nAda\nBo$/,
    "1\n4\n3",
  );
  const { reading, answers } = await answerExercise(scored, { rule: "take 1 to K" });
  assert.deepEqual([reading.words, answers[0].values], [null, []]);

  const text = `${GAME}\nInput\nTwo integers n and k.\nOutput\nPrint 1 if Ada wins, and 2 otherwise. On the second line, print a winning move.
Sample Input\n6 3\nSample Output\n1\n2`;
  const { reading: read, sample } = await answerExercise(text);
  assert.deepEqual(
    [read.format, read.words, sample, isSure(read)],
    ["n K", ["1", "2"], "agrees", false],
  );
});

const counted = (output, sample) =>
  `${GAME}\nInput\nThe first line has t, the number of test cases. Each has two integers n and k.
Output\n${output}\n${sample}`;

test("a statement may ask for the loser's name", async () => {
  const sample = "Sample Input\n2\n4 3\n5 3\nSample Output\nAda\nBo";
  const text = counted("Print Ada if Ada loses, and Bo otherwise.", sample);
  assert.deepEqual((await readRule(text)).words, ["Bo", "Ada"]);
});

test("a copy may run each part of a sample into one line", async () => {
  const text = counted(NAMES, "Sample Input\n3 4 3 5 3 9 2\nSample Output\nBo Ada Bo");
  const { answers, sample } = await answerExercise(text);
  assert.deepEqual([answers[0].values, sample], [["Bo", "Ada", "Bo"], "agrees"]);
});

test("a typed rule's capital may be the letter of the statement's list", async () => {
  const text = `${GAME}\nInput\nN K\nA_1 A_2 ... A_N\nOutput\n${NAMES}
Sample Input\n2 3\n5 1\nSample Output\nBo`;
  const { answers } = await answerExercise(text, { rule: "take 1 to A", input: "2 2\n5 1" });
  assert.deepEqual(answers[0].values, ["Ada"]);
});

test("moves that grow with no end are no rule for a contest", async () => {
  const text = counted(NAMES, "Sample Input\n1\n4 3\nSample Output\nBo");
  assert.equal((await readRule(text.replace("removes", "adds"))).rule, null);
});

test("a copy may flatten the list's subscript, and stones that do not return are not printed", async () => {
  const text = `Ada and Bo take turns, and Ada moves first. There are n piles, and the i-th pile has ai stones. A move takes 2 or 3 stones from one pile, and they do not return to the game. The player who cannot move loses.
Input\nN\nA_1 A_2 ... A_N\nOutput\n${NAMES}\nSample Input\n2\n5 1\nSample Output\nBo`;
  const { rule, unread } = await readRule(text);
  assert.deepEqual([rule, unread.includes("ai")], ["take 2, 3", false]);
});

test("who wins a tie may be told with what to print", async () => {
  const text = `Ada and Bo take turns, and Ada moves first. A player takes one of the numbers from either end of the array, and the higher score wins. Return true for a win by Ada. If the totals are equal, the first player wins, so return true.
Example 1:\nInput: nums = [1,7,2]\nOutput: false`;
  const { rule } = await readRule(text);
  const { answers } = await answerExercise(text, { rule, input: "nums = [3,3]" });
  assert.deepEqual(answers[0].values, ["true"]);
});

const FROM_SET = NIM.replace("any number of stones", "stones");

/** Each has a typed rule, and an input whose first game the first player loses and whose second they win. */
const INPUTS = [
  {
    game: GAME,
    told: "The first line has t, the number of games, and k. Each of the next t lines has n.",
    sample: "3 2\n3\n4\n9",
    rule: "take 1 to K",
    format: "T K T*game(n)",
    input: "2 4\n10\n11",
  },
  {
    game: GAME,
    told: "The number of tests t. Each has k and m, and then a line of m sizes, a game for each.",
    sample: "2\n2 2\n3 4\n3 1\n8",
    rule: "take 1 to K",
    format: "T T*(K M M*game(n))",
    input: "1\n4 2\n10 11",
  },
  {
    game: FROM_SET,
    told: "The number of tests t. Each has n and m, then the allowed amounts s_1 ... s_m, then the piles a_1 ... a_n.",
    sample: "3\n1 2\n2 3\n5\n2 1\n4\n1 4\n3 1\n2\n1 2 3",
    rule: "take S",
    format: "T T*game(N M M*S N*n)",
    input: "2\n1 2\n1 4\n5\n2 1\n3\n3 1",
  },
  {
    game: FROM_SET,
    told: "Each test has k and the amounts s_1 ... s_k, then m, then m lines of n and the piles a_1 ... a_n. The input ends with a 0.",
    sample: "2 2 3\n2\n1 5\n2 1 2\n1 4\n1\n2 4 5\n0",
    rule: "take S",
    format: "*(K K*S M M*game(N N*n)) until 0",
    input: "2 1 4\n2\n1 5\n2 1 2\n0",
  },
];

for (const { game, told, sample, rule, format, input } of INPUTS) {
  test(`an input in the format ${format}`, async () => {
    const text = `${game}\nInput\n${told}\nOutput\n${NAMES}
Sample Input\n${sample}\nSample Output\nBo\nAda\nBo`;
    const { reading, sample: agreement } = await answerExercise(text);
    assert.deepEqual([reading.rule, reading.format, agreement], [rule, format, "agrees"]);
    const { answers } = await answerExercise(text, { rule, input });
    assert.deepEqual(answers[0].values, ["Bo", "Ada"]);
  });
}

test("a reading that leaves a part of the input out is not sure", async () => {
  for (const [told, sample, unread] of [
    ["Each line has n, and then n integers.", "1 5", []],
    ["Each line has n and k, and then n integers.", "1 2 5", ["Input"]],
    ["Each line has n and m, then s_1 ... s_m, then a_1 ... a_n.", "1 2\n2 3\n5", ["Input"]],
  ]) {
    const text = `${NIM}\nInput\n${told}\nOutput\n${NAMES}\nSample Input\n${sample}\nSample Output\nAda`;
    assert.deepEqual((await readRule(text)).unread, unread, told);
  }
  assert.deepEqual(
    (
      await readRule(LAYOUTS.Codeforces.text.replace("1 to k", "1 to 3").replace("9 2", "4 8"))
    ).unread.at(0),
    "Input",
  );
});

test("a spare number is no board's side, though the game has a 'by'", async () => {
  const text = LAYOUTS.Codeforces.text
    .replace("removes 1 to k stones", "decreases the pile by 1, 2 or 3")
    .replace("9 2", "4 8")
    .replace(/Bo\nAda\nBo$/, "Ada\nAda\nBo");
  const { reading, sample } = await answerExercise(text);
  assert.deepEqual([reading.rule, sample, reading.unread], ["take 1, 2, 3", "agrees", ["Input"]]);
});

test("one number may be both sides of a board", async () => {
  const text = `Ada and Bo take turns to put kings on an n × n board, so that no two kings attack each other. Ada moves first. The player who cannot move loses.
Input\nEach line has n.\nOutput\n${NAMES}\nSample Input\n1\n3\nSample Output\nAda\nAda`;
  const { reading, sample } = await answerExercise(text);
  assert.deepEqual(
    [reading.rule, reading.format, sample],
    ["place king", "*game(2 of n)", "agrees"],
  );
});

test("a game that is played through before the input's format is no sample", async () => {
  const played =
    "Example\nn = 3, k = 1\nAda takes 1, Bo takes 1, and Ada takes the last.\nInput Format";
  const { reading, sample } = await answerExercise(
    LAYOUTS.HackerRank.text.replace("Input Format", played),
  );
  assert.deepEqual(
    [reading.rule, reading.format, sample],
    ["take 1 to K", "T T*game(n K)", "agrees"],
  );
});

test("a word may be a long phrase, and a case's number may have a line to itself", async () => {
  const [won, lost] = ["Ada", "Bo"].map((name) => `${name} will be taking the whole prize home`);
  const text = counted(
    `Print "${won}" if Ada wins, and "${lost}" otherwise.`,
    `Sample Input\n2\n4 3\n5 3\nSample Output\nCase 1:\n${lost}\nCase 2:\n${won}`,
  );
  const { reading, sample } = await answerExercise(text);
  assert.deepEqual([reading.words, sample], [[won, lost], "agrees"]);
});
