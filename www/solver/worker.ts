// Gets the compiled wasm in its first message, and then one question at a time.

import type { Refusal, Solver } from "../../build/lastmove.js";
import { checkBytes, initSync, menu, onProgress } from "../../build/lastmove.js";
import { readInto, solverFor } from "./current.js";
import type { Question, Reply, Setup } from "./protocol.js";

let lastRead: (Setup & { solver: Solver }) | undefined;

function reply(message: Reply): void {
  postMessage(message);
}

function prepare(setup: NonNullable<Question["setup"]>): Solver {
  const solver = solverFor(setup.game, setup.misere);
  if (!("position" in setup)) return solver;
  const { position, layout, grouping } = setup;
  const isRead =
    lastRead?.solver === solver &&
    lastRead.position === position &&
    lastRead.layout === layout &&
    lastRead.grouping === grouping;
  if (!isRead) {
    lastRead = undefined;
    lastRead = { ...setup, solver: readInto(solver, position, layout, grouping) };
  }
  return solver;
}

function answer({ name, setup, args }: Question): unknown {
  const target = setup ? prepare(setup) : { menu, checkBytes };
  return Reflect.apply(Reflect.get(target, name), target, args);
}

reply({ kind: "started" });

addEventListener("message", ({ data }: MessageEvent<Question | WebAssembly.Module>) => {
  try {
    if (data instanceof WebAssembly.Module) {
      initSync({ module: data });
      onProgress((task, done, total) =>
        reply({ kind: "progress", progress: { task, done, total } }),
      );
    } else {
      reply({ kind: "answer", answer: answer(data) });
    }
  } catch (thrown) {
    reply(
      thrown instanceof Error ? { kind: "crash" } : { kind: "refusal", refusal: thrown as Refusal },
    );
  }
});
