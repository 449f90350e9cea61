// What every language's catalogue is built with.

/** One way to word each kind of a union. A kind that is left out fails the type check. */
export type Wordings<
  Union extends { kind: string },
  Rest extends unknown[] = [],
  Words = string,
> = {
  [Kind in Union["kind"]]: (data: Extract<Union, { kind: Kind }>, ...rest: Rest) => Words;
};

export function byKind<Union extends { kind: string }, Rest extends unknown[] = [], Words = string>(
  wordings: Wordings<Union, Rest, Words>,
): (data: Union, ...rest: Rest) => Words {
  return (data, ...rest) => wordings[data.kind as Union["kind"]](data as never, ...rest);
}

export type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export interface Grammar {
  /** "1,000,000" */
  number(value: number | bigint): string;
  /** The form of a word that goes with a count. */
  plural(count: number, forms: Forms): string;
  ordinal(number: number, endings: Forms): string;
  and(items: string[]): string;
  or(items: string[]): string;
}

/** Making a formatter takes milliseconds, so the usual ones are made while the wasm compiles. */
export function grammarOf(locale: string): Grammar {
  const numbers = once(() => new Intl.NumberFormat(locale));
  const cardinals = once(() => new Intl.PluralRules(locale));
  const ordinals = once(() => new Intl.PluralRules(locale, { type: "ordinal" }));
  const all = once(() => new Intl.ListFormat(locale, { type: "conjunction" }));
  const any = once(() => new Intl.ListFormat(locale, { type: "disjunction" }));
  setTimeout(() => [numbers(), cardinals()]);
  return {
    number: (value) => numbers().format(value),
    plural: (count, forms) => forms[cardinals().select(count)] ?? forms.other,
    ordinal: (number, endings) =>
      numbers().format(number) + (endings[ordinals().select(number)] ?? endings.other),
    and: (items) => all().format(items),
    or: (items) => any().format(items),
  };
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}
