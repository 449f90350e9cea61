// The type check sees that no sentence is missing. These see to what is inside them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { source } from "../page-wasm.js";

const { LANGUAGES, languageOf, speak, wordsOf } = await source("./www/text/catalogue.ts");

const sentences = (words, path = "") =>
  typeof words === "string"
    ? [[path, words]]
    : Object.entries(words).flatMap(([key, inner]) => sentences(inner, `${path}.${key}`));
/** A gap that only picks a word's form may be left out. */
const gaps = (sentence) => [...new Set(sentence.match(/(?<=\{)\w+(?=[}:#])/g))].sort();
const english = new Map(sentences(LANGUAGES.en));

for (const [language, catalogue] of Object.entries(LANGUAGES)) {
  test(`${language}: each sentence has the gaps of the English one, and every plural form`, () => {
    for (const [path, sentence] of sentences(catalogue)) {
      assert.deepEqual(gaps(sentence), gaps(english.get(path)), path);
      for (const [forms] of sentence.matchAll(/\{\w+[:?][^}]*\}/g)) {
        assert.equal(forms.split("|").length, { en: 2, es: 2, ru: 3, ja: 1 }[language], path);
      }
    }
  });
}

test("plurals and ordinals follow the language", () => {
  const counted = (language, ...counts) => {
    speak(language);
    return counts.map((count) => wordsOf(language).lists.games(count).replace(/\s/g, " "));
  };
  assert.deepEqual(counted("ru", 1, 2, 5, 11, 21, 1000), [
    "1 партия",
    "2 партии",
    "5 партий",
    "11 партий",
    "21 партия",
    "1 000 партий",
  ]);
  assert.deepEqual(counted("es", 1, 2, 1e6), ["1 partida", "2 partidas", "1.000.000 partidas"]);
  assert.deepEqual(counted("ja", 1, 1000), ["1ゲーム", "1,000ゲーム"]);
  assert.deepEqual(counted("en", 0, 1), ["0 games", "1 game"]);
  assert.deepEqual(
    [1, 2, 3, 11, 22].map((place) => wordsOf("en").nouns.Row[0](place)),
    ["1st row", "2nd row", "3rd row", "11th row", "22nd row"],
  );
});

test("the first language that we have is chosen", () => {
  assert.deepEqual(
    [["de", "ES-mx"], ["", "ja_JP"], ["constructor"], []].map((tags) => languageOf(...tags)),
    ["es", "ja", "en", "en"],
  );
});
