// From the state to the answer: the rules, then how the text reads, then who wins.

import { initialState, Task } from "@lit/task";
import type { Answer, Menu, Reading, RuleBook, Solution } from "../../build/lastmove.js";
import type { Setup } from "../solver/protocol.js";
import { failureOf, fresh, type Host, type Subject } from "./host.js";

export interface Read {
  setup: Setup;
  reading: Reading;
}

export class Inquiry {
  menu: Menu | undefined;
  /** The last rules that could be read. They keep the page steady while a rule is being edited. */
  lastRules: RuleBook | undefined;
  #chosen: { read: Read; index: number } | undefined;
  readonly #rules: Task<readonly [string, boolean, number], RuleBook>;
  readonly #read: Task<readonly [RuleBook | undefined, string, string, string], Read>;
  readonly #answer: Task<readonly [Read | undefined, number], Answer & { subject: Subject }>;

  constructor(
    private readonly host: Host,
    onSolution: (solution: Solution) => void,
  ) {
    this.#rules = new Task(host, {
      args: () => [host.game, host.misere, host.attempt] as const,
      task: async ([game, misere], { signal }) => {
        this.menu ??= await host.client.ask("menu", undefined, [], signal);
        return host.client.ask("rules", { game, misere }, [], signal);
      },
      onComplete: (rules) => {
        this.lastRules = rules;
      },
    });
    this.#read = new Task(host, {
      args: () => [this.rules, this.text, host.layout, host.grouping] as const,
      task: async ([rules, position, layout, grouping], { signal }) => {
        if (!rules) return initialState;
        const setup = { game: host.game, misere: host.misere, position, layout, grouping };
        return { setup, reading: await host.client.ask("reading", setup, [], signal) };
      },
    });
    this.#answer = new Task(host, {
      args: () => [this.read, this.index] as const,
      task: async ([read, index], { signal }) => {
        if (!read) return initialState;
        const { setup } = read;
        const answer = await host.client.ask("answer", setup, [index], signal);
        return { ...answer, subject: { setup, index } };
      },
      onComplete: ({ solution }) => onSolution(solution),
    });
  }

  get text(): string {
    const examples = this.lastRules?.parts.map((part) => part.examples[0]);
    return this.host.position ?? examples?.join(" | ") ?? "";
  }

  get rules(): RuleBook | undefined {
    return fresh(this.#rules);
  }

  get read(): Read | undefined {
    return fresh(this.#read);
  }

  get answer(): (Answer & { subject: Subject }) | undefined {
    return fresh(this.#answer);
  }

  get failure(): Error | undefined {
    return failureOf(this.#rules) ?? failureOf(this.#read) ?? failureOf(this.#answer);
  }

  /** Which game of the text is open. */
  get index(): number {
    return this.#chosen && this.#chosen.read === this.read ? this.#chosen.index : 0;
  }

  open(index: number): void {
    this.#chosen = this.read && { read: this.read, index };
    this.host.requestUpdate();
  }
}
