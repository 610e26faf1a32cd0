import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  describeLocal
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

// src/cli/live-view.ts
import { styleText } from "node:util";
var FRAMES = "\u280B\u2819\u2839\u2838\u283C\u2834\u2826\u2827\u2807\u280F";
var FRAME_MS = 120;
var MESSAGE_LINES_SHOWN = 12;
var CLEAR_LINE = "\r\x1B[2K";
var [NO_WRAP, WRAP] = ["\x1B[?7l", "\x1B[?7h"];
var LiveView = class {
  constructor(terminal, interrupted) {
    this.terminal = terminal;
    this.interrupted = interrupted;
  }
  terminal;
  interrupted;
  #timer;
  #hat = "";
  #activity = "";
  #since = 0;
  /** Of the finished iterations, and of the one in flight. */
  #dollars = { ended: 0, running: 0 };
  observe(event) {
    const dollars = this.#dollars;
    if (event.type === "iteration.started") this.#begin(firstLine(printable(event.name), 40), "working");
    if (event.type === "gate.started") this.#activity = `gate ${firstLine(printable(event.name), 40)}`;
    if (event.type === "gate.ended") this.#activity = "working";
    if (event.type === "agent" && event.event.type === "usage") dollars.running = event.event.usage.costUsd ?? 0;
    if (event.type === "iteration.ended")
      this.#dollars = { ended: dollars.ended + event.entry.spend.costUsd, running: 0 };
    this.#log(this.#render(event));
  }
  report(event) {
    if (event.type === "loop.started") {
      this.#begin("", "copying the project");
      this.#timer ??= setInterval(() => this.#log([]), FRAME_MS).unref();
    }
    if (event.type === "loop.waiting") this.#begin("", "waiting for quota");
    if (event.type === "loop.ended") {
      clearInterval(this.#timer);
      this.#timer = void 0;
    }
    const [first = "", ...rest] = printable(describeLocal(event)).split("\n");
    const apart = event.type.endsWith(".ended") || event.type === "loop.started" ? [""] : [];
    this.#log([...apart, this.#paint(styleOf(event), first), ...rest]);
  }
  #begin(hat, activity) {
    this.#hat = hat;
    this.#activity = activity;
    this.#since = performance.now();
  }
  #render(event) {
    const lines = logLines(event, secrets);
    switch (event.type) {
      case "iteration.started":
        return ["", ...lines.map((line) => this.#paint("cyan", `\u25CF ${line}`))];
      case "gate.started":
        return [];
      case "gate.ended": {
        const mark = event.status === "failed" ? this.#paint("red", "\u2717") : this.#paint("green", "\u2713");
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
    return shown.map((line) => `  ${this.#paint("dim", `\u2502 ${line}`)}`);
  }
  #log(lines) {
    const status = this.#timer ? `${NO_WRAP}${this.#status()}${WRAP}` : "";
    this.terminal.write(`${CLEAR_LINE}${lines.map((line) => `${line}
`).join("")}${status}`);
  }
  #status() {
    const elapsed = performance.now() - this.#since;
    const frame = FRAMES.charAt(Math.floor(elapsed / FRAME_MS) % FRAMES.length);
    const dollars = this.#dollars.ended + this.#dollars.running;
    const doing = this.interrupted.aborted ? "stopping, and saving the work" : this.#activity;
    const facts = [this.#hat, doing, duration(elapsed / 1e3), dollars > 0 && `$${dollars.toFixed(2)} so far`];
    return `${this.#paint("cyan", frame)} ${facts.filter(Boolean).join(" \xB7 ")}`;
  }
  #paint(style, text) {
    return this.terminal.hasColors() ? styleText(style, text) : text;
  }
};
function styleOf(event) {
  if (event.type === "warning" || event.type === "loop.waiting") return "yellow";
  if ("outcome" in event) return event.outcome === "completed" ? "green" : "red";
  if (event.type === "story.warnings" || event.type === "story.held") return "yellow";
  if (event.type.startsWith("story.")) return event.type === "story.passed" ? "green" : "red";
  return "bold";
}

// src/cli/view.ts
function openView({ json, quiet }, interrupted) {
  const live = !json && !quiet && process.stdout.isTTY && process.env.TERM !== "dumb";
  const plain = json ? { observe: printJson, report: printJson } : { observe: printLoop, report: printLocal };
  const view = live ? new LiveView(process.stdout, interrupted) : plain;
  const warned = /* @__PURE__ */ new Set();
  const warn = (message) => {
    if (!warned.has(message)) view.report({ type: "warning", message });
    warned.add(message);
  };
  return {
    observe(event) {
      if (event.type === "agent.notice") warn(event.text);
      else if (!quiet) view.observe(event);
    },
    report(event) {
      if (event.type === "warning") warn(event.message);
      else if (!quiet || !event.type.endsWith(".started")) view.report(event);
    }
  };
}
function printLocal(event) {
  print(describeLocal(event), event.type === "warning" ? process.stderr : process.stdout);
}
function printLoop(event) {
  const indent = event.type === "iteration.started" ? "" : "  ";
  for (const line of logLines(event, secrets)) print(`${indent}${line}`);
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
