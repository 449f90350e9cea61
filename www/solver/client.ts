// One element's line to its worker. Wasm cannot be interrupted, so a busy worker is replaced.

import { compile } from "./compile.js";
import { asFailure, BLOCKED, Failure } from "./failure.js";
import type { Progress, Question, Questions, Reply } from "./protocol.js";
import SolverWorker from "./worker.js?worker&inline";

/** Work that takes longer shows progress, and is cut off once nobody wants it. */
const LONG_WORK_MS = 150;

interface Job {
  question: Question;
  signal: AbortSignal | undefined;
  resolve(answer: unknown): void;
  reject(reason: unknown): void;
}

export class SolverClient {
  /** Set while long work runs. */
  progress: Progress | undefined;
  #latest: Progress | undefined;
  #worker: Worker | undefined;
  #started = false;
  #waiting: Job[] = [];
  #running: Job | undefined;
  #longWorkTimer = 0;

  constructor(private readonly onProgress: () => void) {}

  ask<Name extends keyof Questions>(
    name: Name,
    setup: Question["setup"],
    args: Parameters<Questions[Name]>,
    signal?: AbortSignal,
  ): Promise<ReturnType<Questions[Name]>> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ question: { name, setup, args }, signal, resolve, reject });
      signal?.addEventListener("abort", () => this.#dropUnwanted());
      compile().then(
        (module) => this.#next(module),
        (failure: Failure) => this.#failAll(failure),
      );
    });
  }

  /** Ends all work, and frees the worker. */
  stop(): void {
    this.#failAll(new Failure("stopped", "Stopped before the answer was found."));
  }

  #next(module: WebAssembly.Module): void {
    while (!this.#running) {
      const job = this.#waiting.shift();
      if (!job) return;
      if (job.signal?.aborted) {
        job.reject(job.signal.reason);
        continue;
      }
      this.#running = job;
      this.#send(job, module);
    }
  }

  #send(job: Job, module: WebAssembly.Module): void {
    try {
      this.#worker ??= this.#hire(module);
    } catch {
      this.#failAll(new Failure("unavailable", BLOCKED));
      return;
    }
    this.#worker.postMessage(job.question);
    this.#longWorkTimer = setTimeout(() => {
      this.#show(this.#latest ?? { task: "Solving", done: 0, total: 0 });
      this.#dropUnwanted();
    }, LONG_WORK_MS);
  }

  #hire(module: WebAssembly.Module): Worker {
    const worker = new SolverWorker();
    this.#started = false;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      this.#hear(data);
      this.#next(module);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.#failAll(this.#started ? crashed() : new Failure("unavailable", BLOCKED));
    };
    worker.postMessage(module);
    return worker;
  }

  #hear(reply: Reply): void {
    switch (reply.kind) {
      case "started":
        this.#started = true;
        this.#dropUnwanted();
        break;
      case "progress":
        this.#latest = reply.progress;
        if (this.progress) this.#show(reply.progress);
        break;
      case "answer":
        this.#finish()?.resolve(reply.answer);
        break;
      case "refusal":
        this.#finish()?.reject(asFailure(reply.refusal));
        break;
      case "crash":
        this.#failAll(crashed());
    }
  }

  #dropUnwanted(): void {
    const signal = this.#running?.signal;
    // A worker that is slow to start would only be replaced by one as slow.
    if (signal?.aborted && this.progress && this.#started) {
      this.#dismiss();
      this.#finish()?.reject(signal.reason);
      compile().then((module) => this.#next(module));
    }
  }

  #failAll(failure: Failure): void {
    this.#dismiss();
    for (const job of [this.#finish(), ...this.#waiting.splice(0)]) job?.reject(failure);
  }

  #dismiss(): void {
    if (!this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
  }

  #finish(): Job | undefined {
    const job = this.#running;
    clearTimeout(this.#longWorkTimer);
    this.#running = undefined;
    this.#latest = undefined;
    if (this.progress) this.#show(undefined);
    return job;
  }

  #show(progress: Progress | undefined): void {
    this.progress = progress;
    this.onProgress();
  }
}

function crashed(): Failure {
  return new Failure(
    "crashed",
    "The solver broke down, perhaps for lack of memory. Your input is kept.",
  );
}
