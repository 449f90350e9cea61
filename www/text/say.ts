// Everything that words the solver's data, in the language in use.

export { brief, number } from "./catalogue.js";
export * from "./failures.js";
export * from "./games.js";
export * from "./heaps.js";
export * from "./plans.js";
export * from "./reasons.js";
