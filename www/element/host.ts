import { type Task, TaskStatus } from "@lit/task";
import type { ReactiveControllerHost } from "lit";
import type { SolverClient } from "../solver/client.js";
import type { Setup } from "../solver/protocol.js";
import type { State } from "../state.js";

/** What the element offers to its parts. */
export interface Host extends ReactiveControllerHost, Readonly<State> {
  readonly client: SolverClient;
  readonly renderRoot: ParentNode;
  /** Goes up when work that was cut off should start again. */
  readonly attempt: number;
  /** A change that the user made. */
  change(changes: Partial<State>): void;
}

/** One game of a text that has been read. */
export interface Subject {
  setup: Setup;
  index: number;
}

/** A task's value, unless newer work has made it stale. */
export function fresh<T>(task: Pick<Task<never, T>, "status" | "value">): T | undefined {
  return task.status === TaskStatus.COMPLETE ? task.value : undefined;
}

export function failureOf(task: Pick<Task, "status" | "error">): Error | undefined {
  return task.status === TaskStatus.ERROR ? (task.error as Error) : undefined;
}

/** The same game, at a position that the solver printed. */
export function subjectAt({ setup }: Subject, position: string): Subject {
  return { setup: { ...setup, position, layout: "list", grouping: "none" }, index: 0 };
}
