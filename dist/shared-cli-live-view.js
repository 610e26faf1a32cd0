import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  describeLocal,
  storyOfLoop
} from "./shared-local-events.js";
import {
  EXIT
} from "./shared-cli-exit-codes.js";
import {
  print,
  printJson,
  printable,
  secrets
} from "./shared-cli-output.js";
import {
  logLines
} from "./shared-report-loop-events.js";
import {
  duration
} from "./shared-report-format.js";
import {
  firstLine
} from "./shared-text-invisible.js";

// src/cli/local-context.ts
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";

// src/cli/loop-status.ts
var LoopStatusLine = class {
  constructor(interrupted) {
    this.interrupted = interrupted;
  }
  interrupted;
  #hat = "";
  #activity = "";
  #since = 0;
  /** Of the finished iterations, and of the one in flight. */
  #dollars = { ended: 0, running: 0 };
  begin(hat, activity) {
    this.#hat = hat;
    this.#activity = activity;
    this.#since = performance.now();
  }
  observe(event) {
    const dollars = this.#dollars;
    if (event.type === "iteration.started") this.begin(firstLine(printable(event.name), 40), "working");
    if (event.type === "gate.started") this.#activity = `gate ${firstLine(printable(event.name), 40)}`;
    if (event.type === "gate.ended") this.#activity = "working";
    if (event.type === "agent" && event.event.type === "usage") dollars.running = event.event.usage.costUsd ?? 0;
    if (event.type === "iteration.ended")
      this.#dollars = { ended: dollars.ended + event.entry.spend.costUsd, running: 0 };
  }
  report({ type }) {
    if (type === "loop.started") this.begin("", "copying the project");
    if (type === "loop.waiting") this.begin("", "waiting for quota");
  }
  text() {
    const dollars = this.#dollars.ended + this.#dollars.running;
    const doing = this.interrupted.aborted ? "stopping, and saving the work" : this.#activity;
    const elapsed = duration((performance.now() - this.#since) / 1e3);
    return [this.#hat, doing, elapsed, dollars > 0 && `$${dollars.toFixed(2)} so far`].filter(Boolean).join(" \xB7 ");
  }
};

// src/cli/terminal.ts
import { styleText } from "node:util";
var FRAME_MS = 120;
var CLEAR_LINE = "\r\x1B[2K";
var LINE_UP = "\x1B[1A";
var [NO_WRAP, WRAP] = ["\x1B[?7l", "\x1B[?7h"];
var FRAMES = "\u280B\u2819\u2839\u2838\u283C\u2834\u2826\u2827\u2807\u280F";
var Terminal = class {
  constructor(stream, statuses) {
    this.stream = stream;
    this.statuses = statuses;
    setInterval(() => this.#rowsDrawn > 0 && this.log([]), FRAME_MS).unref();
  }
  stream;
  statuses;
  #rowsDrawn = 0;
  log(lines) {
    const frame = this.paint("cyan", FRAMES.charAt(Math.floor(performance.now() / FRAME_MS) % FRAMES.length));
    const rows = this.statuses().slice(0, Math.max(1, (this.stream.rows || 24) - 1));
    const clear = CLEAR_LINE + `${LINE_UP}${CLEAR_LINE}`.repeat(Math.max(0, this.#rowsDrawn - 1));
    const statuses = rows.map((row) => `${NO_WRAP}${frame} ${row}${WRAP}`).join("\n");
    this.stream.write(`${clear}${lines.map((line) => `${line}
`).join("")}${statuses}`);
    this.#rowsDrawn = rows.length;
  }
  paint(style, text) {
    return this.stream.hasColors() ? styleText(style, text) : text;
  }
  /** An event's words, with the first line in its colour. */
  linesOf(event) {
    const [first = "", ...rest] = printable(describeLocal(event)).split("\n");
    return [this.paint(styleOf(event), first), ...rest];
  }
};
function styleOf(event) {
  if (event.type === "warning" || event.type === "loop.waiting") return "yellow";
  if ("outcome" in event) return event.outcome === "completed" ? "green" : "red";
  if (event.type === "story.warnings" || event.type === "story.held") return "yellow";
  if (event.type.startsWith("story.")) return event.type === "story.passed" ? "green" : "red";
  return "bold";
}

// src/cli/live-view.ts
var MESSAGE_LINES_SHOWN = 12;
var LiveView = class {
  #terminal;
  #status;
  #isRunning = false;
  constructor(stream, interrupted) {
    this.#status = new LoopStatusLine(interrupted);
    this.#terminal = new Terminal(stream, () => this.#isRunning ? [this.#status.text()] : []);
  }
  observe(event) {
    this.#status.observe(event);
    this.#terminal.log(this.#render(event));
  }
  report(event) {
    this.#status.report(event);
    if (event.type.startsWith("loop.")) this.#isRunning = event.type !== "loop.ended";
    const apart = event.type.endsWith(".ended") || event.type === "loop.started" ? [""] : [];
    this.#terminal.log([...apart, ...this.#terminal.linesOf(event)]);
  }
  #render(event) {
    const lines = logLines(event, secrets);
    switch (event.type) {
      case "iteration.started":
        return ["", ...lines.map((line) => this.#terminal.paint("cyan", `\u25CF ${line}`))];
      case "gate.started":
        return [];
      case "gate.ended": {
        const mark = event.status === "failed" ? this.#terminal.paint("red", "\u2717") : this.#terminal.paint("green", "\u2713");
        return [...this.#quoted(lines.slice(0, -1)), `  ${mark} ${lines.at(-1)}`];
      }
      case "iteration.ended":
        return lines.map((line) => `  ${line}`);
      default:
        return this.#quoted(lines);
    }
  }
  #quoted(lines) {
    const hidden = lines.length - MESSAGE_LINES_SHOWN;
    const shown = hidden > 1 ? [`\u2026 ${hidden} lines above`, ...lines.slice(hidden)] : lines;
    return shown.map((line) => `  ${this.#terminal.paint("dim", `\u2502 ${line}`)}`);
  }
};

// src/cli/stories-view.ts
var StoriesView = class {
  constructor(stream, interrupted) {
    this.interrupted = interrupted;
    this.#terminal = new Terminal(
      stream,
      () => [...this.#running.values()].map(({ title, status }) => `${title} \xB7 ${status.text()}`)
    );
  }
  interrupted;
  #terminal;
  #running = /* @__PURE__ */ new Map();
  observe(event) {
    this.#running.get(event.story ?? "")?.status.observe(event);
  }
  report(event) {
    const story = storyOfLoop(event) ?? "";
    if (event.type === "loop.started")
      this.#running.set(story, {
        title: firstLine(printable(event.title), 40),
        status: new LoopStatusLine(this.interrupted)
      });
    const status = this.#running.get(story)?.status;
    status?.report(event);
    const isFinished = event.type === "loop.ended" && event.outcome === "completed";
    if (isFinished) status?.begin("", "landing");
    else if (event.type === "loop.ended") this.#running.delete(story);
    if (event.type === "story.passed" || event.type === "story.held") this.#running.delete(event.story);
    if (event.type === "backlog.ended") this.#running.clear();
    const lines = event.type === "loop.started" || isFinished ? [] : this.#terminal.linesOf(event);
    this.#terminal.log(lines.map((line) => story ? `${printable(story)} \u2502 ${line}` : line));
  }
};

// src/cli/view.ts
function openView({ json, quiet, interleaved }, interrupted) {
  const view = viewFor({ json, quiet, interleaved }, interrupted);
  const warned = /* @__PURE__ */ new Set();
  const warn = (message, story) => {
    if (!warned.has(message)) view.report({ type: "warning", message, story });
    warned.add(message);
  };
  return {
    observe(event) {
      if (event.type === "agent.notice") warn(event.text, event.story);
      else if (!quiet) view.observe(event);
    },
    report(event) {
      if (event.type === "warning") warn(event.message, event.story);
      else if (!quiet || !event.type.endsWith(".started")) view.report(event);
    }
  };
}
function viewFor({ json, quiet, interleaved }, interrupted) {
  if (json) return { observe: printJson, report: printJson };
  if (quiet || !process.stdout.isTTY || process.env.TERM === "dumb") return plainView(interleaved);
  return interleaved ? new StoriesView(process.stdout, interrupted) : new LiveView(process.stdout, interrupted);
}
function plainView(interleaved) {
  const prefix = (story) => interleaved && story ? `${story} \u2502 ` : "";
  return {
    observe(event) {
      const indent = event.type === "iteration.started" ? "" : "  ";
      for (const line of logLines(event, secrets)) print(`${prefix(event.story)}${indent}${line}`);
    },
    report(event) {
      const named = prefix(storyOfLoop(event));
      print(
        describeLocal(event).replace(/^/gm, () => named),
        event.type === "warning" ? process.stderr : process.stdout
      );
    }
  };
}

// src/cli/local-context.ts
var PATIENCE_MS = 5e3;
var AGENT_TOOL = fileURLToPath(new URL("agent-tool.js", import.meta.url));
var interrupt = new AbortController();
function wasInterrupted() {
  return interrupt.signal.aborted;
}
function listenForSignals() {
  let firstAt;
  const onSignal = () => {
    firstAt ??= performance.now();
    if (performance.now() - firstAt > PATIENCE_MS) process.exit(EXIT.interrupted);
    interrupt.abort();
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, onSignal);
  process.stdout.on("error", () => interrupt.abort());
  return interrupt.signal;
}
function openLocalContext(repository, flags) {
  listenForSignals();
  return {
    repository,
    environment: process.env,
    secrets,
    temporaryDirectory: tmpdir(),
    agentTool: AGENT_TOOL,
    interrupted: interrupt.signal,
    ...openView(flags, interrupt.signal)
  };
}

export {
  AGENT_TOOL,
  wasInterrupted,
  listenForSignals,
  openLocalContext
};
