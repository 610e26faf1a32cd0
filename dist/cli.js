#!/usr/bin/env node
import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  mergeOverrides,
  withOverrides
} from "./shared-local-overrides.js";
import {
  buildInstruction,
  checkBase,
  checkClean,
  checkTree,
  commitSubject,
  commitUnfinished,
  epicBody,
  finalReview,
  findWarnings,
  finishOnQuestion,
  forPhase,
  freeFolder,
  hasConflicts,
  hasOldBaseFailure,
  mergeIn,
  phaseBrief,
  readCheckpoint,
  readHistory,
  readPhaseDocument,
  runLoop,
  stepIssues,
  textOf,
  withTrials,
  writeCheckpoint
} from "./shared-engine-agent-turn.js";
import {
  openLocalContext,
  wasInterrupted
} from "./shared-cli-live-view.js";
import {
  changesBetween,
  commitTree,
  isDependencyFile,
  mergeTrees,
  projectFiles,
  readObjects,
  withJob,
  withoutChanges
} from "./shared-agents-ask-session.js";
import {
  digestOf,
  findPrd,
  isInside,
  loadPrd,
  nextStory,
  prdStatuses,
  taskOfStory,
  warningsOf
} from "./shared-local-prd-advice.js";
import {
  fileIssues
} from "./shared-github-issues-filing.js";
import {
  findPaths,
  openRepository
} from "./shared-cli-paths.js";
import "./shared-git-git.js";
import {
  writeAtomically
} from "./shared-workspace-copy-atomic-write.js";
import {
  loadLocalPolicy,
  readLocalPresets
} from "./shared-config-local-policy.js";
import {
  resolveChecks
} from "./shared-agents-backends-acp.js";
import {
  describeHistory,
  describeLoop,
  describeLoops,
  table,
  viewOf
} from "./shared-local-listing.js";
import {
  describePrdStatus,
  titleOf
} from "./shared-local-events.js";
import {
  applyEdits
} from "./shared-jsonc-parser-lib-esm-impl-edit.js";
import {
  EXIT,
  UsageError,
  exitCodeOf
} from "./shared-cli-exit-codes.js";
import "./shared-git-launch.js";
import {
  print,
  printJson
} from "./shared-cli-output.js";
import "./shared-report-loop-events.js";
import "./shared-text-secrets-log-text.js";
import {
  LAST_CHECK_CUT,
  gateFailed,
  mermaidGraph,
  nextTurns,
  planSettings,
  presetLines,
  reachedLimit,
  reopen,
  resumeLoop,
  startLoop
} from "./shared-config-plan-hats.js";
import "./shared-report-refused-hosts.js";
import "./shared-story-filed-marker.js";
import {
  addLabel
} from "./shared-github-issues-write.js";
import {
  readIssue
} from "./shared-github-client-paging.js";
import {
  pLimit
} from "./shared-p-limit-index.js";
import {
  MAX_INSTRUCTION_CHARACTERS,
  SetupError,
  hasMovedUpAfterFailing,
  isAgreement,
  isRunning,
  progressSchema,
  readPresetFolder,
  readSource,
  readSourceFile,
  readStored,
  startProgress,
  thisMachine,
  withEnding
} from "./shared-config-parse-read-file.js";
import {
  listPresets
} from "./shared-config-presets-list.js";
import {
  alternativesOf,
  resolveSettings
} from "./shared-config-backends.js";
import {
  CONFIG_PATHS,
  ConfigError,
  MAX_FILE_BYTES,
  PLAN_PRESET,
  applyMove,
  builderOf,
  decode,
  decodeText,
  describeProblem,
  didYouMean,
  encodeLike,
  isFiling,
  loadPolicy,
  newPlan,
  planSchema,
  presetName,
  readChoice,
  reencode,
  sha256,
  standingApproval,
  withDocument
} from "./shared-config-parse-source.js";
import {
  baseFailureWarning
} from "./shared-report-gate-runs.js";
import {
  paragraphs
} from "./shared-text-markdown-escape.js";
import {
  plural
} from "./shared-report-format.js";
import {
  RECORD_FILE,
  commitMessage,
  gateLabel,
  slugOf
} from "./shared-loop-gates-base-check.js";
import {
  STORY_LABEL
} from "./shared-story-labels.js";
import "./shared-secretlint-secretlint-rule-preset-recommend-module-index-Cq-34xZU.js";
import "./shared-agents-arguments.js";
import "./shared-zod-v4-classic-coerce.js";
import "./shared-process-http-proxy.js";
import "./shared-config-schema-fields.js";
import {
  _enum,
  array,
  boolean,
  errorMessage,
  firstLine,
  formatList,
  literal,
  number,
  object,
  parseJson,
  record,
  string,
  trimMiddle,
  union,
  uuid
} from "./shared-text-invisible.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./shared-runtime.js";

// node_modules/commander/lib/error.js
var require_error = __commonJS({
  "node_modules/commander/lib/error.js"(exports) {
    var CommanderError2 = class extends Error {
      /**
       * Constructs the CommanderError class
       * @param {number} exitCode suggested exit code which could be used with process.exit
       * @param {string} code an id string representing the error
       * @param {string} message human-readable description of the error
       */
      constructor(exitCode, code, message) {
        super(message);
        Error.captureStackTrace(this, this.constructor);
        this.name = this.constructor.name;
        this.code = code;
        this.exitCode = exitCode;
        this.nestedError = void 0;
      }
    };
    var InvalidArgumentError2 = class extends CommanderError2 {
      /**
       * Constructs the InvalidArgumentError class
       * @param {string} [message] explanation of why argument is invalid
       */
      constructor(message) {
        super(1, "commander.invalidArgument", message);
        Error.captureStackTrace(this, this.constructor);
        this.name = this.constructor.name;
      }
    };
    exports.CommanderError = CommanderError2;
    exports.InvalidArgumentError = InvalidArgumentError2;
  }
});

// node_modules/commander/lib/argument.js
var require_argument = __commonJS({
  "node_modules/commander/lib/argument.js"(exports) {
    var { InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var Argument2 = class {
      /**
       * Initialize a new command argument with the given name and description.
       * The default is that the argument is required, and you can explicitly
       * indicate this with <> around the name. Put [] around the name for an optional argument.
       *
       * @param {string} name
       * @param {string} [description]
       */
      constructor(name, description) {
        this.description = description || "";
        this.variadic = false;
        this.parseArg = void 0;
        this.defaultValue = void 0;
        this.defaultValueDescription = void 0;
        this.argChoices = void 0;
        switch (name[0]) {
          case "<":
            this.required = true;
            this._name = name.slice(1, -1);
            break;
          case "[":
            this.required = false;
            this._name = name.slice(1, -1);
            break;
          default:
            this.required = true;
            this._name = name;
            break;
        }
        if (this._name.endsWith("...")) {
          this.variadic = true;
          this._name = this._name.slice(0, -3);
        }
      }
      /**
       * Return argument name.
       *
       * @return {string}
       */
      name() {
        return this._name;
      }
      /**
       * @package
       */
      _collectValue(value, previous) {
        if (previous === this.defaultValue || !Array.isArray(previous)) {
          return [value];
        }
        previous.push(value);
        return previous;
      }
      /**
       * Set the default value, and optionally supply the description to be displayed in the help.
       *
       * @param {*} value
       * @param {string} [description]
       * @return {Argument}
       */
      default(value, description) {
        this.defaultValue = value;
        this.defaultValueDescription = description;
        return this;
      }
      /**
       * Set the custom handler for processing CLI command arguments into argument values.
       *
       * @param {Function} [fn]
       * @return {Argument}
       */
      argParser(fn) {
        this.parseArg = fn;
        return this;
      }
      /**
       * Only allow argument value to be one of choices.
       *
       * @param {string[]} values
       * @return {Argument}
       */
      choices(values) {
        this.argChoices = values.slice();
        this.parseArg = (arg, previous) => {
          if (!this.argChoices.includes(arg)) {
            throw new InvalidArgumentError2(
              `Allowed choices are ${this.argChoices.join(", ")}.`
            );
          }
          if (this.variadic) {
            return this._collectValue(arg, previous);
          }
          return arg;
        };
        return this;
      }
      /**
       * Make argument required.
       *
       * @returns {Argument}
       */
      argRequired() {
        this.required = true;
        return this;
      }
      /**
       * Make argument optional.
       *
       * @returns {Argument}
       */
      argOptional() {
        this.required = false;
        return this;
      }
    };
    function humanReadableArgName(arg) {
      const nameOutput = arg.name() + (arg.variadic === true ? "..." : "");
      return arg.required ? "<" + nameOutput + ">" : "[" + nameOutput + "]";
    }
    exports.Argument = Argument2;
    exports.humanReadableArgName = humanReadableArgName;
  }
});

// node_modules/commander/lib/help.js
var require_help = __commonJS({
  "node_modules/commander/lib/help.js"(exports) {
    var { humanReadableArgName } = require_argument();
    var Help2 = class {
      constructor() {
        this.helpWidth = void 0;
        this.minWidthToWrap = 40;
        this.sortSubcommands = false;
        this.sortOptions = false;
        this.showGlobalOptions = false;
      }
      /**
       * prepareContext is called by Commander after applying overrides from `Command.configureHelp()`
       * and just before calling `formatHelp()`.
       *
       * Commander just uses the helpWidth and the rest is provided for optional use by more complex subclasses.
       *
       * @param {{ error?: boolean, helpWidth?: number, outputHasColors?: boolean }} contextOptions
       */
      prepareContext(contextOptions) {
        this.helpWidth = this.helpWidth ?? contextOptions.helpWidth ?? 80;
      }
      /**
       * Get an array of the visible subcommands. Includes a placeholder for the implicit help command, if there is one.
       *
       * @param {Command} cmd
       * @returns {Command[]}
       */
      visibleCommands(cmd) {
        const visibleCommands = cmd.commands.filter((cmd2) => !cmd2._hidden);
        const helpCommand = cmd._getHelpCommand();
        if (helpCommand && !helpCommand._hidden) {
          visibleCommands.push(helpCommand);
        }
        if (this.sortSubcommands) {
          visibleCommands.sort((a, b) => {
            return a.name().localeCompare(b.name());
          });
        }
        return visibleCommands;
      }
      /**
       * Compare options for sort.
       *
       * @param {Option} a
       * @param {Option} b
       * @returns {number}
       */
      compareOptions(a, b) {
        const getSortKey = (option) => {
          return option.short ? option.short.replace(/^-/, "") : option.long.replace(/^--/, "");
        };
        return getSortKey(a).localeCompare(getSortKey(b));
      }
      /**
       * Get an array of the visible options. Includes a placeholder for the implicit help option, if there is one.
       *
       * @param {Command} cmd
       * @returns {Option[]}
       */
      visibleOptions(cmd) {
        const visibleOptions = cmd.options.filter((option) => !option.hidden);
        const helpOption = cmd._getHelpOption();
        if (helpOption && !helpOption.hidden) {
          const removeShort = helpOption.short && cmd._findOption(helpOption.short);
          const removeLong = helpOption.long && cmd._findOption(helpOption.long);
          if (!removeShort && !removeLong) {
            visibleOptions.push(helpOption);
          } else if (helpOption.long && !removeLong) {
            visibleOptions.push(
              cmd.createOption(helpOption.long, helpOption.description)
            );
          } else if (helpOption.short && !removeShort) {
            visibleOptions.push(
              cmd.createOption(helpOption.short, helpOption.description)
            );
          }
        }
        if (this.sortOptions) {
          visibleOptions.sort(this.compareOptions);
        }
        return visibleOptions;
      }
      /**
       * Get an array of the visible global options. (Not including help.)
       *
       * @param {Command} cmd
       * @returns {Option[]}
       */
      visibleGlobalOptions(cmd) {
        if (!this.showGlobalOptions) return [];
        const globalOptions = [];
        for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
          const visibleOptions = ancestorCmd.options.filter(
            (option) => !option.hidden
          );
          globalOptions.push(...visibleOptions);
        }
        if (this.sortOptions) {
          globalOptions.sort(this.compareOptions);
        }
        return globalOptions;
      }
      /**
       * Get an array of the arguments if any have a description.
       *
       * @param {Command} cmd
       * @returns {Argument[]}
       */
      visibleArguments(cmd) {
        if (cmd._argsDescription) {
          cmd.registeredArguments.forEach((argument) => {
            argument.description = argument.description || cmd._argsDescription[argument.name()] || "";
          });
        }
        if (cmd.registeredArguments.find((argument) => argument.description)) {
          return cmd.registeredArguments;
        }
        return [];
      }
      /**
       * Get the command term to show in the list of subcommands.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      subcommandTerm(cmd) {
        const args = cmd.registeredArguments.map((arg) => humanReadableArgName(arg)).join(" ");
        return cmd._name + (cmd._aliases[0] ? "|" + cmd._aliases[0] : "") + (cmd.options.length ? " [options]" : "") + // simplistic check for non-help option
        (args ? " " + args : "");
      }
      /**
       * Get the option term to show in the list of options.
       *
       * @param {Option} option
       * @returns {string}
       */
      optionTerm(option) {
        return option.flags;
      }
      /**
       * Get the argument term to show in the list of arguments.
       *
       * @param {Argument} argument
       * @returns {string}
       */
      argumentTerm(argument) {
        return argument.name();
      }
      /**
       * Get the longest command term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestSubcommandTermLength(cmd, helper) {
        return helper.visibleCommands(cmd).reduce((max, command) => {
          return Math.max(
            max,
            this.displayWidth(
              helper.styleSubcommandTerm(helper.subcommandTerm(command))
            )
          );
        }, 0);
      }
      /**
       * Get the longest option term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestOptionTermLength(cmd, helper) {
        return helper.visibleOptions(cmd).reduce((max, option) => {
          return Math.max(
            max,
            this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option)))
          );
        }, 0);
      }
      /**
       * Get the longest global option term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestGlobalOptionTermLength(cmd, helper) {
        return helper.visibleGlobalOptions(cmd).reduce((max, option) => {
          return Math.max(
            max,
            this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option)))
          );
        }, 0);
      }
      /**
       * Get the longest argument term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestArgumentTermLength(cmd, helper) {
        return helper.visibleArguments(cmd).reduce((max, argument) => {
          return Math.max(
            max,
            this.displayWidth(
              helper.styleArgumentTerm(helper.argumentTerm(argument))
            )
          );
        }, 0);
      }
      /**
       * Get the command usage to be displayed at the top of the built-in help.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      commandUsage(cmd) {
        let cmdName = cmd._name;
        if (cmd._aliases[0]) {
          cmdName = cmdName + "|" + cmd._aliases[0];
        }
        let ancestorCmdNames = "";
        for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
          ancestorCmdNames = ancestorCmd.name() + " " + ancestorCmdNames;
        }
        return ancestorCmdNames + cmdName + " " + cmd.usage();
      }
      /**
       * Get the description for the command.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      commandDescription(cmd) {
        return cmd.description();
      }
      /**
       * Get the subcommand summary to show in the list of subcommands.
       * (Fallback to description for backwards compatibility.)
       *
       * @param {Command} cmd
       * @returns {string}
       */
      subcommandDescription(cmd) {
        return cmd.summary() || cmd.description();
      }
      /**
       * Get the option description to show in the list of options.
       *
       * @param {Option} option
       * @return {string}
       */
      optionDescription(option) {
        const extraInfo = [];
        if (option.argChoices) {
          extraInfo.push(
            // use stringify to match the display of the default value
            `choices: ${option.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`
          );
        }
        if (option.defaultValue !== void 0) {
          const showDefault = option.required || option.optional || option.isBoolean() && typeof option.defaultValue === "boolean";
          if (showDefault) {
            extraInfo.push(
              `default: ${option.defaultValueDescription || JSON.stringify(option.defaultValue)}`
            );
          }
        }
        if (option.presetArg !== void 0 && option.optional) {
          extraInfo.push(`preset: ${JSON.stringify(option.presetArg)}`);
        }
        if (option.envVar !== void 0) {
          extraInfo.push(`env: ${option.envVar}`);
        }
        if (extraInfo.length > 0) {
          const extraDescription = `(${extraInfo.join(", ")})`;
          if (option.description) {
            return `${option.description} ${extraDescription}`;
          }
          return extraDescription;
        }
        return option.description;
      }
      /**
       * Get the argument description to show in the list of arguments.
       *
       * @param {Argument} argument
       * @return {string}
       */
      argumentDescription(argument) {
        const extraInfo = [];
        if (argument.argChoices) {
          extraInfo.push(
            // use stringify to match the display of the default value
            `choices: ${argument.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`
          );
        }
        if (argument.defaultValue !== void 0) {
          extraInfo.push(
            `default: ${argument.defaultValueDescription || JSON.stringify(argument.defaultValue)}`
          );
        }
        if (extraInfo.length > 0) {
          const extraDescription = `(${extraInfo.join(", ")})`;
          if (argument.description) {
            return `${argument.description} ${extraDescription}`;
          }
          return extraDescription;
        }
        return argument.description;
      }
      /**
       * Format a list of items, given a heading and an array of formatted items.
       *
       * @param {string} heading
       * @param {string[]} items
       * @param {Help} helper
       * @returns string[]
       */
      formatItemList(heading, items, helper) {
        if (items.length === 0) return [];
        return [helper.styleTitle(heading), ...items, ""];
      }
      /**
       * Group items by their help group heading.
       *
       * @param {Command[] | Option[]} unsortedItems
       * @param {Command[] | Option[]} visibleItems
       * @param {Function} getGroup
       * @returns {Map<string, Command[] | Option[]>}
       */
      groupItems(unsortedItems, visibleItems, getGroup) {
        const result = /* @__PURE__ */ new Map();
        unsortedItems.forEach((item) => {
          const group = getGroup(item);
          if (!result.has(group)) result.set(group, []);
        });
        visibleItems.forEach((item) => {
          const group = getGroup(item);
          if (!result.has(group)) {
            result.set(group, []);
          }
          result.get(group).push(item);
        });
        return result;
      }
      /**
       * Generate the built-in help text.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {string}
       */
      formatHelp(cmd, helper) {
        const termWidth = helper.padWidth(cmd, helper);
        const helpWidth = helper.helpWidth ?? 80;
        function callFormatItem(term, description) {
          return helper.formatItem(term, termWidth, description, helper);
        }
        let output = [
          `${helper.styleTitle("Usage:")} ${helper.styleUsage(helper.commandUsage(cmd))}`,
          ""
        ];
        const commandDescription = helper.commandDescription(cmd);
        if (commandDescription.length > 0) {
          output = output.concat([
            helper.boxWrap(
              helper.styleCommandDescription(commandDescription),
              helpWidth
            ),
            ""
          ]);
        }
        const argumentList = helper.visibleArguments(cmd).map((argument) => {
          return callFormatItem(
            helper.styleArgumentTerm(helper.argumentTerm(argument)),
            helper.styleArgumentDescription(helper.argumentDescription(argument))
          );
        });
        output = output.concat(
          this.formatItemList("Arguments:", argumentList, helper)
        );
        const optionGroups = this.groupItems(
          cmd.options,
          helper.visibleOptions(cmd),
          (option) => option.helpGroupHeading ?? "Options:"
        );
        optionGroups.forEach((options, group) => {
          const optionList = options.map((option) => {
            return callFormatItem(
              helper.styleOptionTerm(helper.optionTerm(option)),
              helper.styleOptionDescription(helper.optionDescription(option))
            );
          });
          output = output.concat(this.formatItemList(group, optionList, helper));
        });
        if (helper.showGlobalOptions) {
          const globalOptionList = helper.visibleGlobalOptions(cmd).map((option) => {
            return callFormatItem(
              helper.styleOptionTerm(helper.optionTerm(option)),
              helper.styleOptionDescription(helper.optionDescription(option))
            );
          });
          output = output.concat(
            this.formatItemList("Global Options:", globalOptionList, helper)
          );
        }
        const commandGroups = this.groupItems(
          cmd.commands,
          helper.visibleCommands(cmd),
          (sub) => sub.helpGroup() || "Commands:"
        );
        commandGroups.forEach((commands, group) => {
          const commandList = commands.map((sub) => {
            return callFormatItem(
              helper.styleSubcommandTerm(helper.subcommandTerm(sub)),
              helper.styleSubcommandDescription(helper.subcommandDescription(sub))
            );
          });
          output = output.concat(this.formatItemList(group, commandList, helper));
        });
        return output.join("\n");
      }
      /**
       * Return display width of string, ignoring ANSI escape sequences. Used in padding and wrapping calculations.
       *
       * @param {string} str
       * @returns {number}
       */
      displayWidth(str) {
        return stripColor(str).length;
      }
      /**
       * Style the title for displaying in the help. Called with 'Usage:', 'Options:', etc.
       *
       * @param {string} str
       * @returns {string}
       */
      styleTitle(str) {
        return str;
      }
      styleUsage(str) {
        return str.split(" ").map((word) => {
          if (word === "[options]") return this.styleOptionText(word);
          if (word === "[command]") return this.styleSubcommandText(word);
          if (word[0] === "[" || word[0] === "<")
            return this.styleArgumentText(word);
          return this.styleCommandText(word);
        }).join(" ");
      }
      styleCommandDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleOptionDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleSubcommandDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleArgumentDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleDescriptionText(str) {
        return str;
      }
      styleOptionTerm(str) {
        return this.styleOptionText(str);
      }
      styleSubcommandTerm(str) {
        return str.split(" ").map((word) => {
          if (word === "[options]") return this.styleOptionText(word);
          if (word[0] === "[" || word[0] === "<")
            return this.styleArgumentText(word);
          return this.styleSubcommandText(word);
        }).join(" ");
      }
      styleArgumentTerm(str) {
        return this.styleArgumentText(str);
      }
      styleOptionText(str) {
        return str;
      }
      styleArgumentText(str) {
        return str;
      }
      styleSubcommandText(str) {
        return str;
      }
      styleCommandText(str) {
        return str;
      }
      /**
       * Calculate the pad width from the maximum term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      padWidth(cmd, helper) {
        return Math.max(
          helper.longestOptionTermLength(cmd, helper),
          helper.longestGlobalOptionTermLength(cmd, helper),
          helper.longestSubcommandTermLength(cmd, helper),
          helper.longestArgumentTermLength(cmd, helper)
        );
      }
      /**
       * Detect manually wrapped and indented strings by checking for line break followed by whitespace.
       *
       * @param {string} str
       * @returns {boolean}
       */
      preformatted(str) {
        return /\n[^\S\r\n]/.test(str);
      }
      /**
       * Format the "item", which consists of a term and description. Pad the term and wrap the description, indenting the following lines.
       *
       * So "TTT", 5, "DDD DDDD DD DDD" might be formatted for this.helpWidth=17 like so:
       *   TTT  DDD DDDD
       *        DD DDD
       *
       * @param {string} term
       * @param {number} termWidth
       * @param {string} description
       * @param {Help} helper
       * @returns {string}
       */
      formatItem(term, termWidth, description, helper) {
        const itemIndent = 2;
        const itemIndentStr = " ".repeat(itemIndent);
        if (!description) return itemIndentStr + term;
        const paddedTerm = term.padEnd(
          termWidth + term.length - helper.displayWidth(term)
        );
        const spacerWidth = 2;
        const helpWidth = this.helpWidth ?? 80;
        const remainingWidth = helpWidth - termWidth - spacerWidth - itemIndent;
        let formattedDescription;
        if (remainingWidth < this.minWidthToWrap || helper.preformatted(description)) {
          formattedDescription = description;
        } else {
          const wrappedDescription = helper.boxWrap(description, remainingWidth);
          formattedDescription = wrappedDescription.replace(
            /\n/g,
            "\n" + " ".repeat(termWidth + spacerWidth)
          );
        }
        return itemIndentStr + paddedTerm + " ".repeat(spacerWidth) + formattedDescription.replace(/\n/g, `
${itemIndentStr}`);
      }
      /**
       * Wrap a string at whitespace, preserving existing line breaks.
       * Wrapping is skipped if the width is less than `minWidthToWrap`.
       *
       * @param {string} str
       * @param {number} width
       * @returns {string}
       */
      boxWrap(str, width) {
        if (width < this.minWidthToWrap) return str;
        const rawLines = str.split(/\r\n|\n/);
        const chunkPattern = /[\s]*[^\s]+/g;
        const wrappedLines = [];
        rawLines.forEach((line) => {
          const chunks = line.match(chunkPattern);
          if (chunks === null) {
            wrappedLines.push("");
            return;
          }
          let sumChunks = [chunks.shift()];
          let sumWidth = this.displayWidth(sumChunks[0]);
          chunks.forEach((chunk) => {
            const visibleWidth = this.displayWidth(chunk);
            if (sumWidth + visibleWidth <= width) {
              sumChunks.push(chunk);
              sumWidth += visibleWidth;
              return;
            }
            wrappedLines.push(sumChunks.join(""));
            const nextChunk = chunk.trimStart();
            sumChunks = [nextChunk];
            sumWidth = this.displayWidth(nextChunk);
          });
          wrappedLines.push(sumChunks.join(""));
        });
        return wrappedLines.join("\n");
      }
    };
    function stripColor(str) {
      const sgrPattern = /\x1b\[\d*(;\d*)*m/g;
      return str.replace(sgrPattern, "");
    }
    exports.Help = Help2;
    exports.stripColor = stripColor;
  }
});

// node_modules/commander/lib/option.js
var require_option = __commonJS({
  "node_modules/commander/lib/option.js"(exports) {
    var { InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var Option2 = class {
      /**
       * Initialize a new `Option` with the given `flags` and `description`.
       *
       * @param {string} flags
       * @param {string} [description]
       */
      constructor(flags, description) {
        this.flags = flags;
        this.description = description || "";
        this.required = flags.includes("<");
        this.optional = flags.includes("[");
        this.variadic = /\w\.\.\.[>\]]$/.test(flags);
        this.mandatory = false;
        const optionFlags = splitOptionFlags(flags);
        this.short = optionFlags.shortFlag;
        this.long = optionFlags.longFlag;
        this.negate = false;
        if (this.long) {
          this.negate = this.long.startsWith("--no-");
        }
        this.defaultValue = void 0;
        this.defaultValueDescription = void 0;
        this.presetArg = void 0;
        this.envVar = void 0;
        this.parseArg = void 0;
        this.hidden = false;
        this.argChoices = void 0;
        this.conflictsWith = [];
        this.implied = void 0;
        this.helpGroupHeading = void 0;
      }
      /**
       * Set the default value, and optionally supply the description to be displayed in the help.
       *
       * @param {*} value
       * @param {string} [description]
       * @return {Option}
       */
      default(value, description) {
        this.defaultValue = value;
        this.defaultValueDescription = description;
        return this;
      }
      /**
       * Preset to use when option used without option-argument, especially optional but also boolean and negated.
       * The custom processing (parseArg) is called.
       *
       * @example
       * new Option('--color').default('GREYSCALE').preset('RGB');
       * new Option('--donate [amount]').preset('20').argParser(parseFloat);
       *
       * @param {*} arg
       * @return {Option}
       */
      preset(arg) {
        this.presetArg = arg;
        return this;
      }
      /**
       * Add option name(s) that conflict with this option.
       * An error will be displayed if conflicting options are found during parsing.
       *
       * @example
       * new Option('--rgb').conflicts('cmyk');
       * new Option('--js').conflicts(['ts', 'jsx']);
       *
       * @param {(string | string[])} names
       * @return {Option}
       */
      conflicts(names) {
        this.conflictsWith = this.conflictsWith.concat(names);
        return this;
      }
      /**
       * Specify implied option values for when this option is set and the implied options are not.
       *
       * The custom processing (parseArg) is not called on the implied values.
       *
       * @example
       * program
       *   .addOption(new Option('--log', 'write logging information to file'))
       *   .addOption(new Option('--trace', 'log extra details').implies({ log: 'trace.txt' }));
       *
       * @param {object} impliedOptionValues
       * @return {Option}
       */
      implies(impliedOptionValues) {
        let newImplied = impliedOptionValues;
        if (typeof impliedOptionValues === "string") {
          newImplied = { [impliedOptionValues]: true };
        }
        this.implied = Object.assign(this.implied || {}, newImplied);
        return this;
      }
      /**
       * Set environment variable to check for option value.
       *
       * An environment variable is only used if when processed the current option value is
       * undefined, or the source of the current value is 'default' or 'config' or 'env'.
       *
       * @param {string} name
       * @return {Option}
       */
      env(name) {
        this.envVar = name;
        return this;
      }
      /**
       * Set the custom handler for processing CLI option arguments into option values.
       *
       * @param {Function} [fn]
       * @return {Option}
       */
      argParser(fn) {
        this.parseArg = fn;
        return this;
      }
      /**
       * Whether the option is mandatory and must have a value after parsing.
       *
       * @param {boolean} [mandatory=true]
       * @return {Option}
       */
      makeOptionMandatory(mandatory = true) {
        this.mandatory = !!mandatory;
        return this;
      }
      /**
       * Hide option in help.
       *
       * @param {boolean} [hide=true]
       * @return {Option}
       */
      hideHelp(hide = true) {
        this.hidden = !!hide;
        return this;
      }
      /**
       * @package
       */
      _collectValue(value, previous) {
        if (previous === this.defaultValue || !Array.isArray(previous)) {
          return [value];
        }
        previous.push(value);
        return previous;
      }
      /**
       * Only allow option value to be one of choices.
       *
       * @param {string[]} values
       * @return {Option}
       */
      choices(values) {
        this.argChoices = values.slice();
        this.parseArg = (arg, previous) => {
          if (!this.argChoices.includes(arg)) {
            throw new InvalidArgumentError2(
              `Allowed choices are ${this.argChoices.join(", ")}.`
            );
          }
          if (this.variadic) {
            return this._collectValue(arg, previous);
          }
          return arg;
        };
        return this;
      }
      /**
       * Return option name.
       *
       * @return {string}
       */
      name() {
        if (this.long) {
          return this.long.replace(/^--/, "");
        }
        return this.short.replace(/^-/, "");
      }
      /**
       * Return option name, in a camelcase format that can be used
       * as an object attribute key.
       *
       * @return {string}
       */
      attributeName() {
        if (this.negate) {
          return camelcase(this.name().replace(/^no-/, ""));
        }
        return camelcase(this.name());
      }
      /**
       * Set the help group heading.
       *
       * @param {string} heading
       * @return {Option}
       */
      helpGroup(heading) {
        this.helpGroupHeading = heading;
        return this;
      }
      /**
       * Check if `arg` matches the short or long flag.
       *
       * @param {string} arg
       * @return {boolean}
       * @package
       */
      is(arg) {
        return this.short === arg || this.long === arg;
      }
      /**
       * Return whether a boolean option.
       *
       * Options are one of boolean, negated, required argument, or optional argument.
       *
       * @return {boolean}
       * @package
       */
      isBoolean() {
        return !this.required && !this.optional && !this.negate;
      }
    };
    var DualOptions = class {
      /**
       * @param {Option[]} options
       */
      constructor(options) {
        this.positiveOptions = /* @__PURE__ */ new Map();
        this.negativeOptions = /* @__PURE__ */ new Map();
        this.dualOptions = /* @__PURE__ */ new Set();
        options.forEach((option) => {
          if (option.negate) {
            this.negativeOptions.set(option.attributeName(), option);
          } else {
            this.positiveOptions.set(option.attributeName(), option);
          }
        });
        this.negativeOptions.forEach((value, key) => {
          if (this.positiveOptions.has(key)) {
            this.dualOptions.add(key);
          }
        });
      }
      /**
       * Did the value come from the option, and not from possible matching dual option?
       *
       * @param {*} value
       * @param {Option} option
       * @returns {boolean}
       */
      valueFromOption(value, option) {
        const optionKey = option.attributeName();
        if (!this.dualOptions.has(optionKey)) return true;
        const preset = this.negativeOptions.get(optionKey).presetArg;
        const negativeValue = preset !== void 0 ? preset : false;
        return option.negate === (negativeValue === value);
      }
    };
    function camelcase(str) {
      return str.split("-").reduce((str2, word) => {
        return str2 + word[0].toUpperCase() + word.slice(1);
      });
    }
    function splitOptionFlags(flags) {
      let shortFlag;
      let longFlag;
      const shortFlagExp = /^-[^-]$/;
      const longFlagExp = /^--[^-]/;
      const flagParts = flags.split(/[ |,]+/).concat("guard");
      if (shortFlagExp.test(flagParts[0])) shortFlag = flagParts.shift();
      if (longFlagExp.test(flagParts[0])) longFlag = flagParts.shift();
      if (!shortFlag && shortFlagExp.test(flagParts[0]))
        shortFlag = flagParts.shift();
      if (!shortFlag && longFlagExp.test(flagParts[0])) {
        shortFlag = longFlag;
        longFlag = flagParts.shift();
      }
      if (flagParts[0].startsWith("-")) {
        const unsupportedFlag = flagParts[0];
        const baseError = `option creation failed due to '${unsupportedFlag}' in option flags '${flags}'`;
        if (/^-[^-][^-]/.test(unsupportedFlag))
          throw new Error(
            `${baseError}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`
          );
        if (shortFlagExp.test(unsupportedFlag))
          throw new Error(`${baseError}
- too many short flags`);
        if (longFlagExp.test(unsupportedFlag))
          throw new Error(`${baseError}
- too many long flags`);
        throw new Error(`${baseError}
- unrecognised flag format`);
      }
      if (shortFlag === void 0 && longFlag === void 0)
        throw new Error(
          `option creation failed due to no flags found in '${flags}'.`
        );
      return { shortFlag, longFlag };
    }
    exports.Option = Option2;
    exports.DualOptions = DualOptions;
  }
});

// node_modules/commander/lib/suggestSimilar.js
var require_suggestSimilar = __commonJS({
  "node_modules/commander/lib/suggestSimilar.js"(exports) {
    var maxDistance = 3;
    function editDistance(a, b) {
      if (Math.abs(a.length - b.length) > maxDistance)
        return Math.max(a.length, b.length);
      const d = [];
      for (let i = 0; i <= a.length; i++) {
        d[i] = [i];
      }
      for (let j = 0; j <= b.length; j++) {
        d[0][j] = j;
      }
      for (let j = 1; j <= b.length; j++) {
        for (let i = 1; i <= a.length; i++) {
          let cost = 1;
          if (a[i - 1] === b[j - 1]) {
            cost = 0;
          } else {
            cost = 1;
          }
          d[i][j] = Math.min(
            d[i - 1][j] + 1,
            // deletion
            d[i][j - 1] + 1,
            // insertion
            d[i - 1][j - 1] + cost
            // substitution
          );
          if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
            d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
          }
        }
      }
      return d[a.length][b.length];
    }
    function suggestSimilar(word, candidates) {
      if (!candidates || candidates.length === 0) return "";
      candidates = Array.from(new Set(candidates));
      const searchingOptions = word.startsWith("--");
      if (searchingOptions) {
        word = word.slice(2);
        candidates = candidates.map((candidate) => candidate.slice(2));
      }
      let similar = [];
      let bestDistance = maxDistance;
      const minSimilarity = 0.4;
      candidates.forEach((candidate) => {
        if (candidate.length <= 1) return;
        const distance = editDistance(word, candidate);
        const length = Math.max(word.length, candidate.length);
        const similarity = (length - distance) / length;
        if (similarity > minSimilarity) {
          if (distance < bestDistance) {
            bestDistance = distance;
            similar = [candidate];
          } else if (distance === bestDistance) {
            similar.push(candidate);
          }
        }
      });
      similar.sort((a, b) => a.localeCompare(b));
      if (searchingOptions) {
        similar = similar.map((candidate) => `--${candidate}`);
      }
      if (similar.length > 1) {
        return `
(Did you mean one of ${similar.join(", ")}?)`;
      }
      if (similar.length === 1) {
        return `
(Did you mean ${similar[0]}?)`;
      }
      return "";
    }
    exports.suggestSimilar = suggestSimilar;
  }
});

// node_modules/commander/lib/command.js
var require_command = __commonJS({
  "node_modules/commander/lib/command.js"(exports) {
    var EventEmitter = __require("node:events").EventEmitter;
    var childProcess = __require("node:child_process");
    var path = __require("node:path");
    var fs = __require("node:fs");
    var process2 = __require("node:process");
    var { Argument: Argument2, humanReadableArgName } = require_argument();
    var { CommanderError: CommanderError2 } = require_error();
    var { Help: Help2, stripColor } = require_help();
    var { Option: Option2, DualOptions } = require_option();
    var { suggestSimilar } = require_suggestSimilar();
    var Command2 = class _Command extends EventEmitter {
      /**
       * Initialize a new `Command`.
       *
       * @param {string} [name]
       */
      constructor(name) {
        super();
        this.commands = [];
        this.options = [];
        this.parent = null;
        this._allowUnknownOption = false;
        this._allowExcessArguments = false;
        this.registeredArguments = [];
        this._args = this.registeredArguments;
        this.args = [];
        this.rawArgs = [];
        this.processedArgs = [];
        this._scriptPath = null;
        this._name = name || "";
        this._optionValues = {};
        this._optionValueSources = {};
        this._storeOptionsAsProperties = false;
        this._actionHandler = null;
        this._executableHandler = false;
        this._executableFile = null;
        this._executableDir = null;
        this._defaultCommandName = null;
        this._exitCallback = null;
        this._aliases = [];
        this._combineFlagAndOptionalValue = true;
        this._description = "";
        this._summary = "";
        this._argsDescription = void 0;
        this._enablePositionalOptions = false;
        this._passThroughOptions = false;
        this._lifeCycleHooks = {};
        this._showHelpAfterError = false;
        this._showSuggestionAfterError = true;
        this._savedState = null;
        this._outputConfiguration = {
          writeOut: (str) => process2.stdout.write(str),
          writeErr: (str) => process2.stderr.write(str),
          outputError: (str, write) => write(str),
          getOutHelpWidth: () => process2.stdout.isTTY ? process2.stdout.columns : void 0,
          getErrHelpWidth: () => process2.stderr.isTTY ? process2.stderr.columns : void 0,
          getOutHasColors: () => useColor() ?? (process2.stdout.isTTY && process2.stdout.hasColors?.()),
          getErrHasColors: () => useColor() ?? (process2.stderr.isTTY && process2.stderr.hasColors?.()),
          stripColor: (str) => stripColor(str)
        };
        this._hidden = false;
        this._helpOption = void 0;
        this._addImplicitHelpCommand = void 0;
        this._helpCommand = void 0;
        this._helpConfiguration = {};
        this._helpGroupHeading = void 0;
        this._defaultCommandGroup = void 0;
        this._defaultOptionGroup = void 0;
      }
      /**
       * Copy settings that are useful to have in common across root command and subcommands.
       *
       * (Used internally when adding a command using `.command()` so subcommands inherit parent settings.)
       *
       * @param {Command} sourceCommand
       * @return {Command} `this` command for chaining
       */
      copyInheritedSettings(sourceCommand) {
        this._outputConfiguration = sourceCommand._outputConfiguration;
        this._helpOption = sourceCommand._helpOption;
        this._helpCommand = sourceCommand._helpCommand;
        this._helpConfiguration = sourceCommand._helpConfiguration;
        this._exitCallback = sourceCommand._exitCallback;
        this._storeOptionsAsProperties = sourceCommand._storeOptionsAsProperties;
        this._combineFlagAndOptionalValue = sourceCommand._combineFlagAndOptionalValue;
        this._allowExcessArguments = sourceCommand._allowExcessArguments;
        this._enablePositionalOptions = sourceCommand._enablePositionalOptions;
        this._showHelpAfterError = sourceCommand._showHelpAfterError;
        this._showSuggestionAfterError = sourceCommand._showSuggestionAfterError;
        return this;
      }
      /**
       * @returns {Command[]}
       * @private
       */
      _getCommandAndAncestors() {
        const result = [];
        for (let command = this; command; command = command.parent) {
          result.push(command);
        }
        return result;
      }
      /**
       * Define a command.
       *
       * There are two styles of command: pay attention to where to put the description.
       *
       * @example
       * // Command implemented using action handler (description is supplied separately to `.command`)
       * program
       *   .command('clone <source> [destination]')
       *   .description('clone a repository into a newly created directory')
       *   .action((source, destination) => {
       *     console.log('clone command called');
       *   });
       *
       * // Command implemented using separate executable file (description is second parameter to `.command`)
       * program
       *   .command('start <service>', 'start named service')
       *   .command('stop [service]', 'stop named service, or all if no name supplied');
       *
       * @param {string} nameAndArgs - command name and arguments, args are `<required>` or `[optional]` and last may also be `variadic...`
       * @param {(object | string)} [actionOptsOrExecDesc] - configuration options (for action), or description (for executable)
       * @param {object} [execOpts] - configuration options (for executable)
       * @return {Command} returns new command for action handler, or `this` for executable command
       */
      command(nameAndArgs, actionOptsOrExecDesc, execOpts) {
        let desc = actionOptsOrExecDesc;
        let opts = execOpts;
        if (typeof desc === "object" && desc !== null) {
          opts = desc;
          desc = null;
        }
        opts = opts || {};
        const [, name, args] = nameAndArgs.match(/([^ ]+) *(.*)/);
        const cmd = this.createCommand(name);
        if (desc) {
          cmd.description(desc);
          cmd._executableHandler = true;
        }
        if (opts.isDefault) this._defaultCommandName = cmd._name;
        cmd._hidden = !!(opts.noHelp || opts.hidden);
        cmd._executableFile = opts.executableFile || null;
        if (args) cmd.arguments(args);
        this._registerCommand(cmd);
        cmd.parent = this;
        cmd.copyInheritedSettings(this);
        if (desc) return this;
        return cmd;
      }
      /**
       * Factory routine to create a new unattached command.
       *
       * See .command() for creating an attached subcommand, which uses this routine to
       * create the command. You can override createCommand to customise subcommands.
       *
       * @param {string} [name]
       * @return {Command} new command
       */
      createCommand(name) {
        return new _Command(name);
      }
      /**
       * You can customise the help with a subclass of Help by overriding createHelp,
       * or by overriding Help properties using configureHelp().
       *
       * @return {Help}
       */
      createHelp() {
        return Object.assign(new Help2(), this.configureHelp());
      }
      /**
       * You can customise the help by overriding Help properties using configureHelp(),
       * or with a subclass of Help by overriding createHelp().
       *
       * @param {object} [configuration] - configuration options
       * @return {(Command | object)} `this` command for chaining, or stored configuration
       */
      configureHelp(configuration) {
        if (configuration === void 0) return this._helpConfiguration;
        this._helpConfiguration = configuration;
        return this;
      }
      /**
       * The default output goes to stdout and stderr. You can customise this for special
       * applications. You can also customise the display of errors by overriding outputError.
       *
       * The configuration properties are all functions:
       *
       *     // change how output being written, defaults to stdout and stderr
       *     writeOut(str)
       *     writeErr(str)
       *     // change how output being written for errors, defaults to writeErr
       *     outputError(str, write) // used for displaying errors and not used for displaying help
       *     // specify width for wrapping help
       *     getOutHelpWidth()
       *     getErrHelpWidth()
       *     // color support, currently only used with Help
       *     getOutHasColors()
       *     getErrHasColors()
       *     stripColor() // used to remove ANSI escape codes if output does not have colors
       *
       * @param {object} [configuration] - configuration options
       * @return {(Command | object)} `this` command for chaining, or stored configuration
       */
      configureOutput(configuration) {
        if (configuration === void 0) return this._outputConfiguration;
        this._outputConfiguration = {
          ...this._outputConfiguration,
          ...configuration
        };
        return this;
      }
      /**
       * Display the help or a custom message after an error occurs.
       *
       * @param {(boolean|string)} [displayHelp]
       * @return {Command} `this` command for chaining
       */
      showHelpAfterError(displayHelp = true) {
        if (typeof displayHelp !== "string") displayHelp = !!displayHelp;
        this._showHelpAfterError = displayHelp;
        return this;
      }
      /**
       * Display suggestion of similar commands for unknown commands, or options for unknown options.
       *
       * @param {boolean} [displaySuggestion]
       * @return {Command} `this` command for chaining
       */
      showSuggestionAfterError(displaySuggestion = true) {
        this._showSuggestionAfterError = !!displaySuggestion;
        return this;
      }
      /**
       * Add a prepared subcommand.
       *
       * See .command() for creating an attached subcommand which inherits settings from its parent.
       *
       * @param {Command} cmd - new subcommand
       * @param {object} [opts] - configuration options
       * @return {Command} `this` command for chaining
       */
      addCommand(cmd, opts) {
        if (!cmd._name) {
          throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);
        }
        opts = opts || {};
        if (opts.isDefault) this._defaultCommandName = cmd._name;
        if (opts.noHelp || opts.hidden) cmd._hidden = true;
        this._registerCommand(cmd);
        cmd.parent = this;
        cmd._checkForBrokenPassThrough();
        return this;
      }
      /**
       * Factory routine to create a new unattached argument.
       *
       * See .argument() for creating an attached argument, which uses this routine to
       * create the argument. You can override createArgument to return a custom argument.
       *
       * @param {string} name
       * @param {string} [description]
       * @return {Argument} new argument
       */
      createArgument(name, description) {
        return new Argument2(name, description);
      }
      /**
       * Define argument syntax for command.
       *
       * The default is that the argument is required, and you can explicitly
       * indicate this with <> around the name. Put [] around the name for an optional argument.
       *
       * @example
       * program.argument('<input-file>');
       * program.argument('[output-file]');
       *
       * @param {string} name
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom argument processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      argument(name, description, parseArg, defaultValue) {
        const argument = this.createArgument(name, description);
        if (typeof parseArg === "function") {
          argument.default(defaultValue).argParser(parseArg);
        } else {
          argument.default(parseArg);
        }
        this.addArgument(argument);
        return this;
      }
      /**
       * Define argument syntax for command, adding multiple at once (without descriptions).
       *
       * See also .argument().
       *
       * @example
       * program.arguments('<cmd> [env]');
       *
       * @param {string} names
       * @return {Command} `this` command for chaining
       */
      arguments(names) {
        names.trim().split(/ +/).forEach((detail) => {
          this.argument(detail);
        });
        return this;
      }
      /**
       * Define argument syntax for command, adding a prepared argument.
       *
       * @param {Argument} argument
       * @return {Command} `this` command for chaining
       */
      addArgument(argument) {
        const previousArgument = this.registeredArguments.slice(-1)[0];
        if (previousArgument?.variadic) {
          throw new Error(
            `only the last argument can be variadic '${previousArgument.name()}'`
          );
        }
        if (argument.required && argument.defaultValue !== void 0 && argument.parseArg === void 0) {
          throw new Error(
            `a default value for a required argument is never used: '${argument.name()}'`
          );
        }
        this.registeredArguments.push(argument);
        return this;
      }
      /**
       * Customise or override default help command. By default a help command is automatically added if your command has subcommands.
       *
       * @example
       *    program.helpCommand('help [cmd]');
       *    program.helpCommand('help [cmd]', 'show help');
       *    program.helpCommand(false); // suppress default help command
       *    program.helpCommand(true); // add help command even if no subcommands
       *
       * @param {string|boolean} enableOrNameAndArgs - enable with custom name and/or arguments, or boolean to override whether added
       * @param {string} [description] - custom description
       * @return {Command} `this` command for chaining
       */
      helpCommand(enableOrNameAndArgs, description) {
        if (typeof enableOrNameAndArgs === "boolean") {
          this._addImplicitHelpCommand = enableOrNameAndArgs;
          if (enableOrNameAndArgs && this._defaultCommandGroup) {
            this._initCommandGroup(this._getHelpCommand());
          }
          return this;
        }
        const nameAndArgs = enableOrNameAndArgs ?? "help [command]";
        const [, helpName, helpArgs] = nameAndArgs.match(/([^ ]+) *(.*)/);
        const helpDescription = description ?? "display help for command";
        const helpCommand = this.createCommand(helpName);
        helpCommand.helpOption(false);
        if (helpArgs) helpCommand.arguments(helpArgs);
        if (helpDescription) helpCommand.description(helpDescription);
        this._addImplicitHelpCommand = true;
        this._helpCommand = helpCommand;
        if (enableOrNameAndArgs || description) this._initCommandGroup(helpCommand);
        return this;
      }
      /**
       * Add prepared custom help command.
       *
       * @param {(Command|string|boolean)} helpCommand - custom help command, or deprecated enableOrNameAndArgs as for `.helpCommand()`
       * @param {string} [deprecatedDescription] - deprecated custom description used with custom name only
       * @return {Command} `this` command for chaining
       */
      addHelpCommand(helpCommand, deprecatedDescription) {
        if (typeof helpCommand !== "object") {
          this.helpCommand(helpCommand, deprecatedDescription);
          return this;
        }
        this._addImplicitHelpCommand = true;
        this._helpCommand = helpCommand;
        this._initCommandGroup(helpCommand);
        return this;
      }
      /**
       * Lazy create help command.
       *
       * @return {(Command|null)}
       * @package
       */
      _getHelpCommand() {
        const hasImplicitHelpCommand = this._addImplicitHelpCommand ?? (this.commands.length && !this._actionHandler && !this._findCommand("help"));
        if (hasImplicitHelpCommand) {
          if (this._helpCommand === void 0) {
            this.helpCommand(void 0, void 0);
          }
          return this._helpCommand;
        }
        return null;
      }
      /**
       * Add hook for life cycle event.
       *
       * @param {string} event
       * @param {Function} listener
       * @return {Command} `this` command for chaining
       */
      hook(event, listener) {
        const allowedValues = ["preSubcommand", "preAction", "postAction"];
        if (!allowedValues.includes(event)) {
          throw new Error(`Unexpected value for event passed to hook : '${event}'.
Expecting one of '${allowedValues.join("', '")}'`);
        }
        if (this._lifeCycleHooks[event]) {
          this._lifeCycleHooks[event].push(listener);
        } else {
          this._lifeCycleHooks[event] = [listener];
        }
        return this;
      }
      /**
       * Register callback to use as replacement for calling process.exit.
       *
       * @param {Function} [fn] optional callback which will be passed a CommanderError, defaults to throwing
       * @return {Command} `this` command for chaining
       */
      exitOverride(fn) {
        if (fn) {
          this._exitCallback = fn;
        } else {
          this._exitCallback = (err) => {
            if (err.code !== "commander.executeSubCommandAsync") {
              throw err;
            } else {
            }
          };
        }
        return this;
      }
      /**
       * Call process.exit, and _exitCallback if defined.
       *
       * @param {number} exitCode exit code for using with process.exit
       * @param {string} code an id string representing the error
       * @param {string} message human-readable description of the error
       * @return never
       * @private
       */
      _exit(exitCode, code, message) {
        if (this._exitCallback) {
          this._exitCallback(new CommanderError2(exitCode, code, message));
        }
        process2.exit(exitCode);
      }
      /**
       * Register callback `fn` for the command.
       *
       * @example
       * program
       *   .command('serve')
       *   .description('start service')
       *   .action(function() {
       *      // do work here
       *   });
       *
       * @param {Function} fn
       * @return {Command} `this` command for chaining
       */
      action(fn) {
        const listener = (args) => {
          const expectedArgsCount = this.registeredArguments.length;
          const actionArgs = args.slice(0, expectedArgsCount);
          if (this._storeOptionsAsProperties) {
            actionArgs[expectedArgsCount] = this;
          } else {
            actionArgs[expectedArgsCount] = this.opts();
          }
          actionArgs.push(this);
          return fn.apply(this, actionArgs);
        };
        this._actionHandler = listener;
        return this;
      }
      /**
       * Factory routine to create a new unattached option.
       *
       * See .option() for creating an attached option, which uses this routine to
       * create the option. You can override createOption to return a custom option.
       *
       * @param {string} flags
       * @param {string} [description]
       * @return {Option} new option
       */
      createOption(flags, description) {
        return new Option2(flags, description);
      }
      /**
       * Wrap parseArgs to catch 'commander.invalidArgument'.
       *
       * @param {(Option | Argument)} target
       * @param {string} value
       * @param {*} previous
       * @param {string} invalidArgumentMessage
       * @private
       */
      _callParseArg(target, value, previous, invalidArgumentMessage) {
        try {
          return target.parseArg(value, previous);
        } catch (err) {
          if (err.code === "commander.invalidArgument") {
            const message = `${invalidArgumentMessage} ${err.message}`;
            this.error(message, { exitCode: err.exitCode, code: err.code });
          }
          throw err;
        }
      }
      /**
       * Check for option flag conflicts.
       * Register option if no conflicts found, or throw on conflict.
       *
       * @param {Option} option
       * @private
       */
      _registerOption(option) {
        const matchingOption = option.short && this._findOption(option.short) || option.long && this._findOption(option.long);
        if (matchingOption) {
          const matchingFlag = option.long && this._findOption(option.long) ? option.long : option.short;
          throw new Error(`Cannot add option '${option.flags}'${this._name && ` to command '${this._name}'`} due to conflicting flag '${matchingFlag}'
-  already used by option '${matchingOption.flags}'`);
        }
        this._initOptionGroup(option);
        this.options.push(option);
      }
      /**
       * Check for command name and alias conflicts with existing commands.
       * Register command if no conflicts found, or throw on conflict.
       *
       * @param {Command} command
       * @private
       */
      _registerCommand(command) {
        const knownBy = (cmd) => {
          return [cmd.name()].concat(cmd.aliases());
        };
        const alreadyUsed = knownBy(command).find(
          (name) => this._findCommand(name)
        );
        if (alreadyUsed) {
          const existingCmd = knownBy(this._findCommand(alreadyUsed)).join("|");
          const newCmd = knownBy(command).join("|");
          throw new Error(
            `cannot add command '${newCmd}' as already have command '${existingCmd}'`
          );
        }
        this._initCommandGroup(command);
        this.commands.push(command);
      }
      /**
       * Add an option.
       *
       * @param {Option} option
       * @return {Command} `this` command for chaining
       */
      addOption(option) {
        this._registerOption(option);
        const oname = option.name();
        const name = option.attributeName();
        if (option.negate) {
          const positiveLongFlag = option.long.replace(/^--no-/, "--");
          if (!this._findOption(positiveLongFlag)) {
            this.setOptionValueWithSource(
              name,
              option.defaultValue === void 0 ? true : option.defaultValue,
              "default"
            );
          }
        } else if (option.defaultValue !== void 0) {
          this.setOptionValueWithSource(name, option.defaultValue, "default");
        }
        const handleOptionValue = (val, invalidValueMessage, valueSource) => {
          if (val == null && option.presetArg !== void 0) {
            val = option.presetArg;
          }
          const oldValue = this.getOptionValue(name);
          if (val !== null && option.parseArg) {
            val = this._callParseArg(option, val, oldValue, invalidValueMessage);
          } else if (val !== null && option.variadic) {
            val = option._collectValue(val, oldValue);
          }
          if (val == null) {
            if (option.negate) {
              val = false;
            } else if (option.isBoolean() || option.optional) {
              val = true;
            } else {
              val = "";
            }
          }
          this.setOptionValueWithSource(name, val, valueSource);
        };
        this.on("option:" + oname, (val) => {
          const invalidValueMessage = `error: option '${option.flags}' argument '${val}' is invalid.`;
          handleOptionValue(val, invalidValueMessage, "cli");
        });
        if (option.envVar) {
          this.on("optionEnv:" + oname, (val) => {
            const invalidValueMessage = `error: option '${option.flags}' value '${val}' from env '${option.envVar}' is invalid.`;
            handleOptionValue(val, invalidValueMessage, "env");
          });
        }
        return this;
      }
      /**
       * Internal implementation shared by .option() and .requiredOption()
       *
       * @return {Command} `this` command for chaining
       * @private
       */
      _optionEx(config, flags, description, fn, defaultValue) {
        if (typeof flags === "object" && flags instanceof Option2) {
          throw new Error(
            "To add an Option object use addOption() instead of option() or requiredOption()"
          );
        }
        const option = this.createOption(flags, description);
        option.makeOptionMandatory(!!config.mandatory);
        if (typeof fn === "function") {
          option.default(defaultValue).argParser(fn);
        } else if (fn instanceof RegExp) {
          const regex = fn;
          fn = (val, def) => {
            const m = regex.exec(val);
            return m ? m[0] : def;
          };
          option.default(defaultValue).argParser(fn);
        } else {
          option.default(fn);
        }
        return this.addOption(option);
      }
      /**
       * Define option with `flags`, `description`, and optional argument parsing function or `defaultValue` or both.
       *
       * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space. A required
       * option-argument is indicated by `<>` and an optional option-argument by `[]`.
       *
       * See the README for more details, and see also addOption() and requiredOption().
       *
       * @example
       * program
       *     .option('-p, --pepper', 'add pepper')
       *     .option('--pt, --pizza-type <TYPE>', 'type of pizza') // required option-argument
       *     .option('-c, --cheese [CHEESE]', 'add extra cheese', 'mozzarella') // optional option-argument with default
       *     .option('-t, --tip <VALUE>', 'add tip to purchase cost', parseFloat) // custom parse function
       *
       * @param {string} flags
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom option processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      option(flags, description, parseArg, defaultValue) {
        return this._optionEx({}, flags, description, parseArg, defaultValue);
      }
      /**
       * Add a required option which must have a value after parsing. This usually means
       * the option must be specified on the command line. (Otherwise the same as .option().)
       *
       * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space.
       *
       * @param {string} flags
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom option processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      requiredOption(flags, description, parseArg, defaultValue) {
        return this._optionEx(
          { mandatory: true },
          flags,
          description,
          parseArg,
          defaultValue
        );
      }
      /**
       * Alter parsing of short flags with optional values.
       *
       * @example
       * // for `.option('-f,--flag [value]'):
       * program.combineFlagAndOptionalValue(true);  // `-f80` is treated like `--flag=80`, this is the default behaviour
       * program.combineFlagAndOptionalValue(false) // `-fb` is treated like `-f -b`
       *
       * @param {boolean} [combine] - if `true` or omitted, an optional value can be specified directly after the flag.
       * @return {Command} `this` command for chaining
       */
      combineFlagAndOptionalValue(combine = true) {
        this._combineFlagAndOptionalValue = !!combine;
        return this;
      }
      /**
       * Allow unknown options on the command line.
       *
       * @param {boolean} [allowUnknown] - if `true` or omitted, no error will be thrown for unknown options.
       * @return {Command} `this` command for chaining
       */
      allowUnknownOption(allowUnknown = true) {
        this._allowUnknownOption = !!allowUnknown;
        return this;
      }
      /**
       * Allow excess command-arguments on the command line. Pass false to make excess arguments an error.
       *
       * @param {boolean} [allowExcess] - if `true` or omitted, no error will be thrown for excess arguments.
       * @return {Command} `this` command for chaining
       */
      allowExcessArguments(allowExcess = true) {
        this._allowExcessArguments = !!allowExcess;
        return this;
      }
      /**
       * Enable positional options. Positional means global options are specified before subcommands which lets
       * subcommands reuse the same option names, and also enables subcommands to turn on passThroughOptions.
       * The default behaviour is non-positional and global options may appear anywhere on the command line.
       *
       * @param {boolean} [positional]
       * @return {Command} `this` command for chaining
       */
      enablePositionalOptions(positional = true) {
        this._enablePositionalOptions = !!positional;
        return this;
      }
      /**
       * Pass through options that come after command-arguments rather than treat them as command-options,
       * so actual command-options come before command-arguments. Turning this on for a subcommand requires
       * positional options to have been enabled on the program (parent commands).
       * The default behaviour is non-positional and options may appear before or after command-arguments.
       *
       * @param {boolean} [passThrough] for unknown options.
       * @return {Command} `this` command for chaining
       */
      passThroughOptions(passThrough = true) {
        this._passThroughOptions = !!passThrough;
        this._checkForBrokenPassThrough();
        return this;
      }
      /**
       * @private
       */
      _checkForBrokenPassThrough() {
        if (this.parent && this._passThroughOptions && !this.parent._enablePositionalOptions) {
          throw new Error(
            `passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`
          );
        }
      }
      /**
       * Whether to store option values as properties on command object,
       * or store separately (specify false). In both cases the option values can be accessed using .opts().
       *
       * @param {boolean} [storeAsProperties=true]
       * @return {Command} `this` command for chaining
       */
      storeOptionsAsProperties(storeAsProperties = true) {
        if (this.options.length) {
          throw new Error("call .storeOptionsAsProperties() before adding options");
        }
        if (Object.keys(this._optionValues).length) {
          throw new Error(
            "call .storeOptionsAsProperties() before setting option values"
          );
        }
        this._storeOptionsAsProperties = !!storeAsProperties;
        return this;
      }
      /**
       * Retrieve option value.
       *
       * @param {string} key
       * @return {object} value
       */
      getOptionValue(key) {
        if (this._storeOptionsAsProperties) {
          return this[key];
        }
        return this._optionValues[key];
      }
      /**
       * Store option value.
       *
       * @param {string} key
       * @param {object} value
       * @return {Command} `this` command for chaining
       */
      setOptionValue(key, value) {
        return this.setOptionValueWithSource(key, value, void 0);
      }
      /**
       * Store option value and where the value came from.
       *
       * @param {string} key
       * @param {object} value
       * @param {string} source - expected values are default/config/env/cli/implied
       * @return {Command} `this` command for chaining
       */
      setOptionValueWithSource(key, value, source) {
        if (this._storeOptionsAsProperties) {
          this[key] = value;
        } else {
          this._optionValues[key] = value;
        }
        this._optionValueSources[key] = source;
        return this;
      }
      /**
       * Get source of option value.
       * Expected values are default | config | env | cli | implied
       *
       * @param {string} key
       * @return {string}
       */
      getOptionValueSource(key) {
        return this._optionValueSources[key];
      }
      /**
       * Get source of option value. See also .optsWithGlobals().
       * Expected values are default | config | env | cli | implied
       *
       * @param {string} key
       * @return {string}
       */
      getOptionValueSourceWithGlobals(key) {
        let source;
        this._getCommandAndAncestors().forEach((cmd) => {
          if (cmd.getOptionValueSource(key) !== void 0) {
            source = cmd.getOptionValueSource(key);
          }
        });
        return source;
      }
      /**
       * Get user arguments from implied or explicit arguments.
       * Side-effects: set _scriptPath if args included script. Used for default program name, and subcommand searches.
       *
       * @private
       */
      _prepareUserArgs(argv, parseOptions) {
        if (argv !== void 0 && !Array.isArray(argv)) {
          throw new Error("first parameter to parse must be array or undefined");
        }
        parseOptions = parseOptions || {};
        if (argv === void 0 && parseOptions.from === void 0) {
          if (process2.versions?.electron) {
            parseOptions.from = "electron";
          }
          const execArgv = process2.execArgv ?? [];
          if (execArgv.includes("-e") || execArgv.includes("--eval") || execArgv.includes("-p") || execArgv.includes("--print")) {
            parseOptions.from = "eval";
          }
        }
        if (argv === void 0) {
          argv = process2.argv;
        }
        this.rawArgs = argv.slice();
        let userArgs;
        switch (parseOptions.from) {
          case void 0:
          case "node":
            this._scriptPath = argv[1];
            userArgs = argv.slice(2);
            break;
          case "electron":
            if (process2.defaultApp) {
              this._scriptPath = argv[1];
              userArgs = argv.slice(2);
            } else {
              userArgs = argv.slice(1);
            }
            break;
          case "user":
            userArgs = argv.slice(0);
            break;
          case "eval":
            userArgs = argv.slice(1);
            break;
          default:
            throw new Error(
              `unexpected parse option { from: '${parseOptions.from}' }`
            );
        }
        if (!this._name && this._scriptPath)
          this.nameFromFilename(this._scriptPath);
        this._name = this._name || "program";
        return userArgs;
      }
      /**
       * Parse `argv`, setting options and invoking commands when defined.
       *
       * Use parseAsync instead of parse if any of your action handlers are async.
       *
       * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
       *
       * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
       * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
       * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
       * - `'user'`: just user arguments
       *
       * @example
       * program.parse(); // parse process.argv and auto-detect electron and special node flags
       * program.parse(process.argv); // assume argv[0] is app and argv[1] is script
       * program.parse(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
       *
       * @param {string[]} [argv] - optional, defaults to process.argv
       * @param {object} [parseOptions] - optionally specify style of options with from: node/user/electron
       * @param {string} [parseOptions.from] - where the args are from: 'node', 'user', 'electron'
       * @return {Command} `this` command for chaining
       */
      parse(argv, parseOptions) {
        this._prepareForParse();
        const userArgs = this._prepareUserArgs(argv, parseOptions);
        this._parseCommand([], userArgs);
        return this;
      }
      /**
       * Parse `argv`, setting options and invoking commands when defined.
       *
       * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
       *
       * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
       * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
       * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
       * - `'user'`: just user arguments
       *
       * @example
       * await program.parseAsync(); // parse process.argv and auto-detect electron and special node flags
       * await program.parseAsync(process.argv); // assume argv[0] is app and argv[1] is script
       * await program.parseAsync(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
       *
       * @param {string[]} [argv]
       * @param {object} [parseOptions]
       * @param {string} parseOptions.from - where the args are from: 'node', 'user', 'electron'
       * @return {Promise}
       */
      async parseAsync(argv, parseOptions) {
        this._prepareForParse();
        const userArgs = this._prepareUserArgs(argv, parseOptions);
        await this._parseCommand([], userArgs);
        return this;
      }
      _prepareForParse() {
        if (this._savedState === null) {
          this.saveStateBeforeParse();
        } else {
          this.restoreStateBeforeParse();
        }
      }
      /**
       * Called the first time parse is called to save state and allow a restore before subsequent calls to parse.
       * Not usually called directly, but available for subclasses to save their custom state.
       *
       * This is called in a lazy way. Only commands used in parsing chain will have state saved.
       */
      saveStateBeforeParse() {
        this._savedState = {
          // name is stable if supplied by author, but may be unspecified for root command and deduced during parsing
          _name: this._name,
          // option values before parse have default values (including false for negated options)
          // shallow clones
          _optionValues: { ...this._optionValues },
          _optionValueSources: { ...this._optionValueSources }
        };
      }
      /**
       * Restore state before parse for calls after the first.
       * Not usually called directly, but available for subclasses to save their custom state.
       *
       * This is called in a lazy way. Only commands used in parsing chain will have state restored.
       */
      restoreStateBeforeParse() {
        if (this._storeOptionsAsProperties)
          throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);
        this._name = this._savedState._name;
        this._scriptPath = null;
        this.rawArgs = [];
        this._optionValues = { ...this._savedState._optionValues };
        this._optionValueSources = { ...this._savedState._optionValueSources };
        this.args = [];
        this.processedArgs = [];
      }
      /**
       * Throw if expected executable is missing. Add lots of help for author.
       *
       * @param {string} executableFile
       * @param {string} executableDir
       * @param {string} subcommandName
       */
      _checkForMissingExecutable(executableFile, executableDir, subcommandName) {
        if (fs.existsSync(executableFile)) return;
        const executableDirMessage = executableDir ? `searched for local subcommand relative to directory '${executableDir}'` : "no directory for search for local subcommand, use .executableDir() to supply a custom directory";
        const executableMissing = `'${executableFile}' does not exist
 - if '${subcommandName}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${executableDirMessage}`;
        throw new Error(executableMissing);
      }
      /**
       * Execute a sub-command executable.
       *
       * @private
       */
      _executeSubCommand(subcommand, args) {
        args = args.slice();
        let launchWithNode = false;
        const sourceExt = [".js", ".ts", ".tsx", ".mjs", ".cjs"];
        function findFile(baseDir, baseName) {
          const localBin = path.resolve(baseDir, baseName);
          if (fs.existsSync(localBin)) return localBin;
          if (sourceExt.includes(path.extname(baseName))) return void 0;
          const foundExt = sourceExt.find(
            (ext) => fs.existsSync(`${localBin}${ext}`)
          );
          if (foundExt) return `${localBin}${foundExt}`;
          return void 0;
        }
        this._checkForMissingMandatoryOptions();
        this._checkForConflictingOptions();
        let executableFile = subcommand._executableFile || `${this._name}-${subcommand._name}`;
        let executableDir = this._executableDir || "";
        if (this._scriptPath) {
          let resolvedScriptPath;
          try {
            resolvedScriptPath = fs.realpathSync(this._scriptPath);
          } catch {
            resolvedScriptPath = this._scriptPath;
          }
          executableDir = path.resolve(
            path.dirname(resolvedScriptPath),
            executableDir
          );
        }
        if (executableDir) {
          let localFile = findFile(executableDir, executableFile);
          if (!localFile && !subcommand._executableFile && this._scriptPath) {
            const legacyName = path.basename(
              this._scriptPath,
              path.extname(this._scriptPath)
            );
            if (legacyName !== this._name) {
              localFile = findFile(
                executableDir,
                `${legacyName}-${subcommand._name}`
              );
            }
          }
          executableFile = localFile || executableFile;
        }
        launchWithNode = sourceExt.includes(path.extname(executableFile));
        let proc;
        if (process2.platform !== "win32") {
          if (launchWithNode) {
            args.unshift(executableFile);
            args = incrementNodeInspectorPort(process2.execArgv).concat(args);
            proc = childProcess.spawn(process2.argv[0], args, { stdio: "inherit" });
          } else {
            proc = childProcess.spawn(executableFile, args, { stdio: "inherit" });
          }
        } else {
          this._checkForMissingExecutable(
            executableFile,
            executableDir,
            subcommand._name
          );
          args.unshift(executableFile);
          args = incrementNodeInspectorPort(process2.execArgv).concat(args);
          proc = childProcess.spawn(process2.execPath, args, { stdio: "inherit" });
        }
        if (!proc.killed) {
          const signals = ["SIGUSR1", "SIGUSR2", "SIGTERM", "SIGINT", "SIGHUP"];
          signals.forEach((signal) => {
            process2.on(signal, () => {
              if (proc.killed === false && proc.exitCode === null) {
                proc.kill(signal);
              }
            });
          });
        }
        const exitCallback = this._exitCallback;
        proc.on("close", (code) => {
          code = code ?? 1;
          if (!exitCallback) {
            process2.exit(code);
          } else {
            exitCallback(
              new CommanderError2(
                code,
                "commander.executeSubCommandAsync",
                "(close)"
              )
            );
          }
        });
        proc.on("error", (err) => {
          if (err.code === "ENOENT") {
            this._checkForMissingExecutable(
              executableFile,
              executableDir,
              subcommand._name
            );
          } else if (err.code === "EACCES") {
            throw new Error(`'${executableFile}' not executable`);
          }
          if (!exitCallback) {
            process2.exit(1);
          } else {
            const wrappedError = new CommanderError2(
              1,
              "commander.executeSubCommandAsync",
              "(error)"
            );
            wrappedError.nestedError = err;
            exitCallback(wrappedError);
          }
        });
        this.runningCommand = proc;
      }
      /**
       * @private
       */
      _dispatchSubcommand(commandName, operands, unknown) {
        const subCommand = this._findCommand(commandName);
        if (!subCommand) this.help({ error: true });
        subCommand._prepareForParse();
        let promiseChain;
        promiseChain = this._chainOrCallSubCommandHook(
          promiseChain,
          subCommand,
          "preSubcommand"
        );
        promiseChain = this._chainOrCall(promiseChain, () => {
          if (subCommand._executableHandler) {
            this._executeSubCommand(subCommand, operands.concat(unknown));
          } else {
            return subCommand._parseCommand(operands, unknown);
          }
        });
        return promiseChain;
      }
      /**
       * Invoke help directly if possible, or dispatch if necessary.
       * e.g. help foo
       *
       * @private
       */
      _dispatchHelpCommand(subcommandName) {
        if (!subcommandName) {
          this.help();
        }
        const subCommand = this._findCommand(subcommandName);
        if (subCommand && !subCommand._executableHandler) {
          subCommand.help();
        }
        return this._dispatchSubcommand(
          subcommandName,
          [],
          [this._getHelpOption()?.long ?? this._getHelpOption()?.short ?? "--help"]
        );
      }
      /**
       * Check this.args against expected this.registeredArguments.
       *
       * @private
       */
      _checkNumberOfArguments() {
        this.registeredArguments.forEach((arg, i) => {
          if (arg.required && this.args[i] == null) {
            this.missingArgument(arg.name());
          }
        });
        if (this.registeredArguments.length > 0 && this.registeredArguments[this.registeredArguments.length - 1].variadic) {
          return;
        }
        if (this.args.length > this.registeredArguments.length) {
          this._excessArguments(this.args);
        }
      }
      /**
       * Process this.args using this.registeredArguments and save as this.processedArgs!
       *
       * @private
       */
      _processArguments() {
        const myParseArg = (argument, value, previous) => {
          let parsedValue = value;
          if (value !== null && argument.parseArg) {
            const invalidValueMessage = `error: command-argument value '${value}' is invalid for argument '${argument.name()}'.`;
            parsedValue = this._callParseArg(
              argument,
              value,
              previous,
              invalidValueMessage
            );
          }
          return parsedValue;
        };
        this._checkNumberOfArguments();
        const processedArgs = [];
        this.registeredArguments.forEach((declaredArg, index) => {
          let value = declaredArg.defaultValue;
          if (declaredArg.variadic) {
            if (index < this.args.length) {
              value = this.args.slice(index);
              if (declaredArg.parseArg) {
                value = value.reduce((processed, v) => {
                  return myParseArg(declaredArg, v, processed);
                }, declaredArg.defaultValue);
              }
            } else if (value === void 0) {
              value = [];
            }
          } else if (index < this.args.length) {
            value = this.args[index];
            if (declaredArg.parseArg) {
              value = myParseArg(declaredArg, value, declaredArg.defaultValue);
            }
          }
          processedArgs[index] = value;
        });
        this.processedArgs = processedArgs;
      }
      /**
       * Once we have a promise we chain, but call synchronously until then.
       *
       * @param {(Promise|undefined)} promise
       * @param {Function} fn
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCall(promise, fn) {
        if (promise?.then && typeof promise.then === "function") {
          return promise.then(() => fn());
        }
        return fn();
      }
      /**
       *
       * @param {(Promise|undefined)} promise
       * @param {string} event
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCallHooks(promise, event) {
        let result = promise;
        const hooks = [];
        this._getCommandAndAncestors().reverse().filter((cmd) => cmd._lifeCycleHooks[event] !== void 0).forEach((hookedCommand) => {
          hookedCommand._lifeCycleHooks[event].forEach((callback) => {
            hooks.push({ hookedCommand, callback });
          });
        });
        if (event === "postAction") {
          hooks.reverse();
        }
        hooks.forEach((hookDetail) => {
          result = this._chainOrCall(result, () => {
            return hookDetail.callback(hookDetail.hookedCommand, this);
          });
        });
        return result;
      }
      /**
       *
       * @param {(Promise|undefined)} promise
       * @param {Command} subCommand
       * @param {string} event
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCallSubCommandHook(promise, subCommand, event) {
        let result = promise;
        if (this._lifeCycleHooks[event] !== void 0) {
          this._lifeCycleHooks[event].forEach((hook) => {
            result = this._chainOrCall(result, () => {
              return hook(this, subCommand);
            });
          });
        }
        return result;
      }
      /**
       * Process arguments in context of this command.
       * Returns action result, in case it is a promise.
       *
       * @private
       */
      _parseCommand(operands, unknown) {
        const parsed = this.parseOptions(unknown);
        this._parseOptionsEnv();
        this._parseOptionsImplied();
        operands = operands.concat(parsed.operands);
        unknown = parsed.unknown;
        this.args = operands.concat(unknown);
        if (operands && this._findCommand(operands[0])) {
          return this._dispatchSubcommand(operands[0], operands.slice(1), unknown);
        }
        if (this._getHelpCommand() && operands[0] === this._getHelpCommand().name()) {
          return this._dispatchHelpCommand(operands[1]);
        }
        if (this._defaultCommandName) {
          this._outputHelpIfRequested(unknown);
          return this._dispatchSubcommand(
            this._defaultCommandName,
            operands,
            unknown
          );
        }
        if (this.commands.length && this.args.length === 0 && !this._actionHandler && !this._defaultCommandName) {
          this.help({ error: true });
        }
        this._outputHelpIfRequested(parsed.unknown);
        this._checkForMissingMandatoryOptions();
        this._checkForConflictingOptions();
        const checkForUnknownOptions = () => {
          if (parsed.unknown.length > 0) {
            this.unknownOption(parsed.unknown[0]);
          }
        };
        const commandEvent = `command:${this.name()}`;
        if (this._actionHandler) {
          checkForUnknownOptions();
          this._processArguments();
          let promiseChain;
          promiseChain = this._chainOrCallHooks(promiseChain, "preAction");
          promiseChain = this._chainOrCall(
            promiseChain,
            () => this._actionHandler(this.processedArgs)
          );
          if (this.parent) {
            promiseChain = this._chainOrCall(promiseChain, () => {
              this.parent.emit(commandEvent, operands, unknown);
            });
          }
          promiseChain = this._chainOrCallHooks(promiseChain, "postAction");
          return promiseChain;
        }
        if (this.parent?.listenerCount(commandEvent)) {
          checkForUnknownOptions();
          this._processArguments();
          this.parent.emit(commandEvent, operands, unknown);
        } else if (operands.length) {
          if (this._findCommand("*")) {
            return this._dispatchSubcommand("*", operands, unknown);
          }
          if (this.listenerCount("command:*")) {
            this.emit("command:*", operands, unknown);
          } else if (this.commands.length) {
            this.unknownCommand();
          } else {
            checkForUnknownOptions();
            this._processArguments();
          }
        } else if (this.commands.length) {
          checkForUnknownOptions();
          this.help({ error: true });
        } else {
          checkForUnknownOptions();
          this._processArguments();
        }
      }
      /**
       * Find matching command.
       *
       * @private
       * @return {Command | undefined}
       */
      _findCommand(name) {
        if (!name) return void 0;
        return this.commands.find(
          (cmd) => cmd._name === name || cmd._aliases.includes(name)
        );
      }
      /**
       * Return an option matching `arg` if any.
       *
       * @param {string} arg
       * @return {Option}
       * @package
       */
      _findOption(arg) {
        return this.options.find((option) => option.is(arg));
      }
      /**
       * Display an error message if a mandatory option does not have a value.
       * Called after checking for help flags in leaf subcommand.
       *
       * @private
       */
      _checkForMissingMandatoryOptions() {
        this._getCommandAndAncestors().forEach((cmd) => {
          cmd.options.forEach((anOption) => {
            if (anOption.mandatory && cmd.getOptionValue(anOption.attributeName()) === void 0) {
              cmd.missingMandatoryOptionValue(anOption);
            }
          });
        });
      }
      /**
       * Display an error message if conflicting options are used together in this.
       *
       * @private
       */
      _checkForConflictingLocalOptions() {
        const definedNonDefaultOptions = this.options.filter((option) => {
          const optionKey = option.attributeName();
          if (this.getOptionValue(optionKey) === void 0) {
            return false;
          }
          return this.getOptionValueSource(optionKey) !== "default";
        });
        const optionsWithConflicting = definedNonDefaultOptions.filter(
          (option) => option.conflictsWith.length > 0
        );
        optionsWithConflicting.forEach((option) => {
          const conflictingAndDefined = definedNonDefaultOptions.find(
            (defined) => option.conflictsWith.includes(defined.attributeName())
          );
          if (conflictingAndDefined) {
            this._conflictingOption(option, conflictingAndDefined);
          }
        });
      }
      /**
       * Display an error message if conflicting options are used together.
       * Called after checking for help flags in leaf subcommand.
       *
       * @private
       */
      _checkForConflictingOptions() {
        this._getCommandAndAncestors().forEach((cmd) => {
          cmd._checkForConflictingLocalOptions();
        });
      }
      /**
       * Parse options from `argv` removing known options,
       * and return argv split into operands and unknown arguments.
       *
       * Side effects: modifies command by storing options. Does not reset state if called again.
       *
       * Examples:
       *
       *     argv => operands, unknown
       *     --known kkk op => [op], []
       *     op --known kkk => [op], []
       *     sub --unknown uuu op => [sub], [--unknown uuu op]
       *     sub -- --unknown uuu op => [sub --unknown uuu op], []
       *
       * @param {string[]} args
       * @return {{operands: string[], unknown: string[]}}
       */
      parseOptions(args) {
        const operands = [];
        const unknown = [];
        let dest = operands;
        function maybeOption(arg) {
          return arg.length > 1 && arg[0] === "-";
        }
        const negativeNumberArg = (arg) => {
          if (!/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(arg)) return false;
          return !this._getCommandAndAncestors().some(
            (cmd) => cmd.options.map((opt) => opt.short).some((short) => /^-\d$/.test(short))
          );
        };
        let activeVariadicOption = null;
        let activeGroup = null;
        let i = 0;
        while (i < args.length || activeGroup) {
          const arg = activeGroup ?? args[i++];
          activeGroup = null;
          if (arg === "--") {
            if (dest === unknown) dest.push(arg);
            dest.push(...args.slice(i));
            break;
          }
          if (activeVariadicOption && (!maybeOption(arg) || negativeNumberArg(arg))) {
            this.emit(`option:${activeVariadicOption.name()}`, arg);
            continue;
          }
          activeVariadicOption = null;
          if (maybeOption(arg)) {
            const option = this._findOption(arg);
            if (option) {
              if (option.required) {
                const value = args[i++];
                if (value === void 0) this.optionMissingArgument(option);
                this.emit(`option:${option.name()}`, value);
              } else if (option.optional) {
                let value = null;
                if (i < args.length && (!maybeOption(args[i]) || negativeNumberArg(args[i]))) {
                  value = args[i++];
                }
                this.emit(`option:${option.name()}`, value);
              } else {
                this.emit(`option:${option.name()}`);
              }
              activeVariadicOption = option.variadic ? option : null;
              continue;
            }
          }
          if (arg.length > 2 && arg[0] === "-" && arg[1] !== "-") {
            const option = this._findOption(`-${arg[1]}`);
            if (option) {
              if (option.required || option.optional && this._combineFlagAndOptionalValue) {
                this.emit(`option:${option.name()}`, arg.slice(2));
              } else {
                this.emit(`option:${option.name()}`);
                activeGroup = `-${arg.slice(2)}`;
              }
              continue;
            }
          }
          if (/^--[^=]+=/.test(arg)) {
            const index = arg.indexOf("=");
            const option = this._findOption(arg.slice(0, index));
            if (option && (option.required || option.optional)) {
              this.emit(`option:${option.name()}`, arg.slice(index + 1));
              continue;
            }
          }
          if (dest === operands && maybeOption(arg) && !(this.commands.length === 0 && negativeNumberArg(arg))) {
            dest = unknown;
          }
          if ((this._enablePositionalOptions || this._passThroughOptions) && operands.length === 0 && unknown.length === 0) {
            if (this._findCommand(arg)) {
              operands.push(arg);
              unknown.push(...args.slice(i));
              break;
            } else if (this._getHelpCommand() && arg === this._getHelpCommand().name()) {
              operands.push(arg, ...args.slice(i));
              break;
            } else if (this._defaultCommandName) {
              unknown.push(arg, ...args.slice(i));
              break;
            }
          }
          if (this._passThroughOptions) {
            dest.push(arg, ...args.slice(i));
            break;
          }
          dest.push(arg);
        }
        return { operands, unknown };
      }
      /**
       * Return an object containing local option values as key-value pairs.
       *
       * @return {object}
       */
      opts() {
        if (this._storeOptionsAsProperties) {
          const result = {};
          const len = this.options.length;
          for (let i = 0; i < len; i++) {
            const key = this.options[i].attributeName();
            result[key] = key === this._versionOptionName ? this._version : this[key];
          }
          return result;
        }
        return this._optionValues;
      }
      /**
       * Return an object containing merged local and global option values as key-value pairs.
       *
       * @return {object}
       */
      optsWithGlobals() {
        return this._getCommandAndAncestors().reduce(
          (combinedOptions, cmd) => Object.assign(combinedOptions, cmd.opts()),
          {}
        );
      }
      /**
       * Display error message and exit (or call exitOverride).
       *
       * @param {string} message
       * @param {object} [errorOptions]
       * @param {string} [errorOptions.code] - an id string representing the error
       * @param {number} [errorOptions.exitCode] - used with process.exit
       */
      error(message, errorOptions) {
        this._outputConfiguration.outputError(
          `${message}
`,
          this._outputConfiguration.writeErr
        );
        if (typeof this._showHelpAfterError === "string") {
          this._outputConfiguration.writeErr(`${this._showHelpAfterError}
`);
        } else if (this._showHelpAfterError) {
          this._outputConfiguration.writeErr("\n");
          this.outputHelp({ error: true });
        }
        const config = errorOptions || {};
        const exitCode = config.exitCode || 1;
        const code = config.code || "commander.error";
        this._exit(exitCode, code, message);
      }
      /**
       * Apply any option related environment variables, if option does
       * not have a value from cli or client code.
       *
       * @private
       */
      _parseOptionsEnv() {
        this.options.forEach((option) => {
          if (option.envVar && option.envVar in process2.env) {
            const optionKey = option.attributeName();
            if (this.getOptionValue(optionKey) === void 0 || ["default", "config", "env"].includes(
              this.getOptionValueSource(optionKey)
            )) {
              if (option.required || option.optional) {
                this.emit(`optionEnv:${option.name()}`, process2.env[option.envVar]);
              } else {
                this.emit(`optionEnv:${option.name()}`);
              }
            }
          }
        });
      }
      /**
       * Apply any implied option values, if option is undefined or default value.
       *
       * @private
       */
      _parseOptionsImplied() {
        const dualHelper = new DualOptions(this.options);
        const hasCustomOptionValue = (optionKey) => {
          return this.getOptionValue(optionKey) !== void 0 && !["default", "implied"].includes(this.getOptionValueSource(optionKey));
        };
        this.options.filter(
          (option) => option.implied !== void 0 && hasCustomOptionValue(option.attributeName()) && dualHelper.valueFromOption(
            this.getOptionValue(option.attributeName()),
            option
          )
        ).forEach((option) => {
          Object.keys(option.implied).filter((impliedKey) => !hasCustomOptionValue(impliedKey)).forEach((impliedKey) => {
            this.setOptionValueWithSource(
              impliedKey,
              option.implied[impliedKey],
              "implied"
            );
          });
        });
      }
      /**
       * Argument `name` is missing.
       *
       * @param {string} name
       * @private
       */
      missingArgument(name) {
        const message = `error: missing required argument '${name}'`;
        this.error(message, { code: "commander.missingArgument" });
      }
      /**
       * `Option` is missing an argument.
       *
       * @param {Option} option
       * @private
       */
      optionMissingArgument(option) {
        const message = `error: option '${option.flags}' argument missing`;
        this.error(message, { code: "commander.optionMissingArgument" });
      }
      /**
       * `Option` does not have a value, and is a mandatory option.
       *
       * @param {Option} option
       * @private
       */
      missingMandatoryOptionValue(option) {
        const message = `error: required option '${option.flags}' not specified`;
        this.error(message, { code: "commander.missingMandatoryOptionValue" });
      }
      /**
       * `Option` conflicts with another option.
       *
       * @param {Option} option
       * @param {Option} conflictingOption
       * @private
       */
      _conflictingOption(option, conflictingOption) {
        const findBestOptionFromValue = (option2) => {
          const optionKey = option2.attributeName();
          const optionValue = this.getOptionValue(optionKey);
          const negativeOption = this.options.find(
            (target) => target.negate && optionKey === target.attributeName()
          );
          const positiveOption = this.options.find(
            (target) => !target.negate && optionKey === target.attributeName()
          );
          if (negativeOption && (negativeOption.presetArg === void 0 && optionValue === false || negativeOption.presetArg !== void 0 && optionValue === negativeOption.presetArg)) {
            return negativeOption;
          }
          return positiveOption || option2;
        };
        const getErrorMessage = (option2) => {
          const bestOption = findBestOptionFromValue(option2);
          const optionKey = bestOption.attributeName();
          const source = this.getOptionValueSource(optionKey);
          if (source === "env") {
            return `environment variable '${bestOption.envVar}'`;
          }
          return `option '${bestOption.flags}'`;
        };
        const message = `error: ${getErrorMessage(option)} cannot be used with ${getErrorMessage(conflictingOption)}`;
        this.error(message, { code: "commander.conflictingOption" });
      }
      /**
       * Unknown option `flag`.
       *
       * @param {string} flag
       * @private
       */
      unknownOption(flag) {
        if (this._allowUnknownOption) return;
        let suggestion = "";
        if (flag.startsWith("--") && this._showSuggestionAfterError) {
          let candidateFlags = [];
          let command = this;
          do {
            const moreFlags = command.createHelp().visibleOptions(command).filter((option) => option.long).map((option) => option.long);
            candidateFlags = candidateFlags.concat(moreFlags);
            command = command.parent;
          } while (command && !command._enablePositionalOptions);
          suggestion = suggestSimilar(flag, candidateFlags);
        }
        const message = `error: unknown option '${flag}'${suggestion}`;
        this.error(message, { code: "commander.unknownOption" });
      }
      /**
       * Excess arguments, more than expected.
       *
       * @param {string[]} receivedArgs
       * @private
       */
      _excessArguments(receivedArgs) {
        if (this._allowExcessArguments) return;
        const expected = this.registeredArguments.length;
        const s = expected === 1 ? "" : "s";
        const forSubcommand = this.parent ? ` for '${this.name()}'` : "";
        const message = `error: too many arguments${forSubcommand}. Expected ${expected} argument${s} but got ${receivedArgs.length}.`;
        this.error(message, { code: "commander.excessArguments" });
      }
      /**
       * Unknown command.
       *
       * @private
       */
      unknownCommand() {
        const unknownName = this.args[0];
        let suggestion = "";
        if (this._showSuggestionAfterError) {
          const candidateNames = [];
          this.createHelp().visibleCommands(this).forEach((command) => {
            candidateNames.push(command.name());
            if (command.alias()) candidateNames.push(command.alias());
          });
          suggestion = suggestSimilar(unknownName, candidateNames);
        }
        const message = `error: unknown command '${unknownName}'${suggestion}`;
        this.error(message, { code: "commander.unknownCommand" });
      }
      /**
       * Get or set the program version.
       *
       * This method auto-registers the "-V, --version" option which will print the version number.
       *
       * You can optionally supply the flags and description to override the defaults.
       *
       * @param {string} [str]
       * @param {string} [flags]
       * @param {string} [description]
       * @return {(this | string | undefined)} `this` command for chaining, or version string if no arguments
       */
      version(str, flags, description) {
        if (str === void 0) return this._version;
        this._version = str;
        flags = flags || "-V, --version";
        description = description || "output the version number";
        const versionOption = this.createOption(flags, description);
        this._versionOptionName = versionOption.attributeName();
        this._registerOption(versionOption);
        this.on("option:" + versionOption.name(), () => {
          this._outputConfiguration.writeOut(`${str}
`);
          this._exit(0, "commander.version", str);
        });
        return this;
      }
      /**
       * Set the description.
       *
       * @param {string} [str]
       * @param {object} [argsDescription]
       * @return {(string|Command)}
       */
      description(str, argsDescription) {
        if (str === void 0 && argsDescription === void 0)
          return this._description;
        this._description = str;
        if (argsDescription) {
          this._argsDescription = argsDescription;
        }
        return this;
      }
      /**
       * Set the summary. Used when listed as subcommand of parent.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      summary(str) {
        if (str === void 0) return this._summary;
        this._summary = str;
        return this;
      }
      /**
       * Set an alias for the command.
       *
       * You may call more than once to add multiple aliases. Only the first alias is shown in the auto-generated help.
       *
       * @param {string} [alias]
       * @return {(string|Command)}
       */
      alias(alias) {
        if (alias === void 0) return this._aliases[0];
        let command = this;
        if (this.commands.length !== 0 && this.commands[this.commands.length - 1]._executableHandler) {
          command = this.commands[this.commands.length - 1];
        }
        if (alias === command._name)
          throw new Error("Command alias can't be the same as its name");
        const matchingCommand = this.parent?._findCommand(alias);
        if (matchingCommand) {
          const existingCmd = [matchingCommand.name()].concat(matchingCommand.aliases()).join("|");
          throw new Error(
            `cannot add alias '${alias}' to command '${this.name()}' as already have command '${existingCmd}'`
          );
        }
        command._aliases.push(alias);
        return this;
      }
      /**
       * Set aliases for the command.
       *
       * Only the first alias is shown in the auto-generated help.
       *
       * @param {string[]} [aliases]
       * @return {(string[]|Command)}
       */
      aliases(aliases) {
        if (aliases === void 0) return this._aliases;
        aliases.forEach((alias) => this.alias(alias));
        return this;
      }
      /**
       * Set / get the command usage `str`.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      usage(str) {
        if (str === void 0) {
          if (this._usage) return this._usage;
          const args = this.registeredArguments.map((arg) => {
            return humanReadableArgName(arg);
          });
          return [].concat(
            this.options.length || this._helpOption !== null ? "[options]" : [],
            this.commands.length ? "[command]" : [],
            this.registeredArguments.length ? args : []
          ).join(" ");
        }
        this._usage = str;
        return this;
      }
      /**
       * Get or set the name of the command.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      name(str) {
        if (str === void 0) return this._name;
        this._name = str;
        return this;
      }
      /**
       * Set/get the help group heading for this subcommand in parent command's help.
       *
       * @param {string} [heading]
       * @return {Command | string}
       */
      helpGroup(heading) {
        if (heading === void 0) return this._helpGroupHeading ?? "";
        this._helpGroupHeading = heading;
        return this;
      }
      /**
       * Set/get the default help group heading for subcommands added to this command.
       * (This does not override a group set directly on the subcommand using .helpGroup().)
       *
       * @example
       * program.commandsGroup('Development Commands:);
       * program.command('watch')...
       * program.command('lint')...
       * ...
       *
       * @param {string} [heading]
       * @returns {Command | string}
       */
      commandsGroup(heading) {
        if (heading === void 0) return this._defaultCommandGroup ?? "";
        this._defaultCommandGroup = heading;
        return this;
      }
      /**
       * Set/get the default help group heading for options added to this command.
       * (This does not override a group set directly on the option using .helpGroup().)
       *
       * @example
       * program
       *   .optionsGroup('Development Options:')
       *   .option('-d, --debug', 'output extra debugging')
       *   .option('-p, --profile', 'output profiling information')
       *
       * @param {string} [heading]
       * @returns {Command | string}
       */
      optionsGroup(heading) {
        if (heading === void 0) return this._defaultOptionGroup ?? "";
        this._defaultOptionGroup = heading;
        return this;
      }
      /**
       * @param {Option} option
       * @private
       */
      _initOptionGroup(option) {
        if (this._defaultOptionGroup && !option.helpGroupHeading)
          option.helpGroup(this._defaultOptionGroup);
      }
      /**
       * @param {Command} cmd
       * @private
       */
      _initCommandGroup(cmd) {
        if (this._defaultCommandGroup && !cmd.helpGroup())
          cmd.helpGroup(this._defaultCommandGroup);
      }
      /**
       * Set the name of the command from script filename, such as process.argv[1],
       * or require.main.filename, or __filename.
       *
       * (Used internally and public although not documented in README.)
       *
       * @example
       * program.nameFromFilename(require.main.filename);
       *
       * @param {string} filename
       * @return {Command}
       */
      nameFromFilename(filename) {
        this._name = path.basename(filename, path.extname(filename));
        return this;
      }
      /**
       * Get or set the directory for searching for executable subcommands of this command.
       *
       * @example
       * program.executableDir(__dirname);
       * // or
       * program.executableDir('subcommands');
       *
       * @param {string} [path]
       * @return {(string|null|Command)}
       */
      executableDir(path2) {
        if (path2 === void 0) return this._executableDir;
        this._executableDir = path2;
        return this;
      }
      /**
       * Return program help documentation.
       *
       * @param {{ error: boolean }} [contextOptions] - pass {error:true} to wrap for stderr instead of stdout
       * @return {string}
       */
      helpInformation(contextOptions) {
        const helper = this.createHelp();
        const context = this._getOutputContext(contextOptions);
        helper.prepareContext({
          error: context.error,
          helpWidth: context.helpWidth,
          outputHasColors: context.hasColors
        });
        const text = helper.formatHelp(this, helper);
        if (context.hasColors) return text;
        return this._outputConfiguration.stripColor(text);
      }
      /**
       * @typedef HelpContext
       * @type {object}
       * @property {boolean} error
       * @property {number} helpWidth
       * @property {boolean} hasColors
       * @property {function} write - includes stripColor if needed
       *
       * @returns {HelpContext}
       * @private
       */
      _getOutputContext(contextOptions) {
        contextOptions = contextOptions || {};
        const error = !!contextOptions.error;
        let baseWrite;
        let hasColors;
        let helpWidth;
        if (error) {
          baseWrite = (str) => this._outputConfiguration.writeErr(str);
          hasColors = this._outputConfiguration.getErrHasColors();
          helpWidth = this._outputConfiguration.getErrHelpWidth();
        } else {
          baseWrite = (str) => this._outputConfiguration.writeOut(str);
          hasColors = this._outputConfiguration.getOutHasColors();
          helpWidth = this._outputConfiguration.getOutHelpWidth();
        }
        const write = (str) => {
          if (!hasColors) str = this._outputConfiguration.stripColor(str);
          return baseWrite(str);
        };
        return { error, write, hasColors, helpWidth };
      }
      /**
       * Output help information for this command.
       *
       * Outputs built-in help, and custom text added using `.addHelpText()`.
       *
       * @param {{ error: boolean } | Function} [contextOptions] - pass {error:true} to write to stderr instead of stdout
       */
      outputHelp(contextOptions) {
        let deprecatedCallback;
        if (typeof contextOptions === "function") {
          deprecatedCallback = contextOptions;
          contextOptions = void 0;
        }
        const outputContext = this._getOutputContext(contextOptions);
        const eventContext = {
          error: outputContext.error,
          write: outputContext.write,
          command: this
        };
        this._getCommandAndAncestors().reverse().forEach((command) => command.emit("beforeAllHelp", eventContext));
        this.emit("beforeHelp", eventContext);
        let helpInformation = this.helpInformation({ error: outputContext.error });
        if (deprecatedCallback) {
          helpInformation = deprecatedCallback(helpInformation);
          if (typeof helpInformation !== "string" && !Buffer.isBuffer(helpInformation)) {
            throw new Error("outputHelp callback must return a string or a Buffer");
          }
        }
        outputContext.write(helpInformation);
        if (this._getHelpOption()?.long) {
          this.emit(this._getHelpOption().long);
        }
        this.emit("afterHelp", eventContext);
        this._getCommandAndAncestors().forEach(
          (command) => command.emit("afterAllHelp", eventContext)
        );
      }
      /**
       * You can pass in flags and a description to customise the built-in help option.
       * Pass in false to disable the built-in help option.
       *
       * @example
       * program.helpOption('-?, --help' 'show help'); // customise
       * program.helpOption(false); // disable
       *
       * @param {(string | boolean)} flags
       * @param {string} [description]
       * @return {Command} `this` command for chaining
       */
      helpOption(flags, description) {
        if (typeof flags === "boolean") {
          if (flags) {
            if (this._helpOption === null) this._helpOption = void 0;
            if (this._defaultOptionGroup) {
              this._initOptionGroup(this._getHelpOption());
            }
          } else {
            this._helpOption = null;
          }
          return this;
        }
        this._helpOption = this.createOption(
          flags ?? "-h, --help",
          description ?? "display help for command"
        );
        if (flags || description) this._initOptionGroup(this._helpOption);
        return this;
      }
      /**
       * Lazy create help option.
       * Returns null if has been disabled with .helpOption(false).
       *
       * @returns {(Option | null)} the help option
       * @package
       */
      _getHelpOption() {
        if (this._helpOption === void 0) {
          this.helpOption(void 0, void 0);
        }
        return this._helpOption;
      }
      /**
       * Supply your own option to use for the built-in help option.
       * This is an alternative to using helpOption() to customise the flags and description etc.
       *
       * @param {Option} option
       * @return {Command} `this` command for chaining
       */
      addHelpOption(option) {
        this._helpOption = option;
        this._initOptionGroup(option);
        return this;
      }
      /**
       * Output help information and exit.
       *
       * Outputs built-in help, and custom text added using `.addHelpText()`.
       *
       * @param {{ error: boolean }} [contextOptions] - pass {error:true} to write to stderr instead of stdout
       */
      help(contextOptions) {
        this.outputHelp(contextOptions);
        let exitCode = Number(process2.exitCode ?? 0);
        if (exitCode === 0 && contextOptions && typeof contextOptions !== "function" && contextOptions.error) {
          exitCode = 1;
        }
        this._exit(exitCode, "commander.help", "(outputHelp)");
      }
      /**
       * // Do a little typing to coordinate emit and listener for the help text events.
       * @typedef HelpTextEventContext
       * @type {object}
       * @property {boolean} error
       * @property {Command} command
       * @property {function} write
       */
      /**
       * Add additional text to be displayed with the built-in help.
       *
       * Position is 'before' or 'after' to affect just this command,
       * and 'beforeAll' or 'afterAll' to affect this command and all its subcommands.
       *
       * @param {string} position - before or after built-in help
       * @param {(string | Function)} text - string to add, or a function returning a string
       * @return {Command} `this` command for chaining
       */
      addHelpText(position, text) {
        const allowedValues = ["beforeAll", "before", "after", "afterAll"];
        if (!allowedValues.includes(position)) {
          throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${allowedValues.join("', '")}'`);
        }
        const helpEvent = `${position}Help`;
        this.on(helpEvent, (context) => {
          let helpStr;
          if (typeof text === "function") {
            helpStr = text({ error: context.error, command: context.command });
          } else {
            helpStr = text;
          }
          if (helpStr) {
            context.write(`${helpStr}
`);
          }
        });
        return this;
      }
      /**
       * Output help information if help flags specified
       *
       * @param {Array} args - array of options to search for help flags
       * @private
       */
      _outputHelpIfRequested(args) {
        const helpOption = this._getHelpOption();
        const helpRequested = helpOption && args.find((arg) => helpOption.is(arg));
        if (helpRequested) {
          this.outputHelp();
          this._exit(0, "commander.helpDisplayed", "(outputHelp)");
        }
      }
    };
    function incrementNodeInspectorPort(args) {
      return args.map((arg) => {
        if (!arg.startsWith("--inspect")) {
          return arg;
        }
        let debugOption;
        let debugHost = "127.0.0.1";
        let debugPort = "9229";
        let match;
        if ((match = arg.match(/^(--inspect(-brk)?)$/)) !== null) {
          debugOption = match[1];
        } else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+)$/)) !== null) {
          debugOption = match[1];
          if (/^\d+$/.test(match[3])) {
            debugPort = match[3];
          } else {
            debugHost = match[3];
          }
        } else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/)) !== null) {
          debugOption = match[1];
          debugHost = match[3];
          debugPort = match[4];
        }
        if (debugOption && debugPort !== "0") {
          return `${debugOption}=${debugHost}:${parseInt(debugPort) + 1}`;
        }
        return arg;
      });
    }
    function useColor() {
      if (process2.env.NO_COLOR || process2.env.FORCE_COLOR === "0" || process2.env.FORCE_COLOR === "false")
        return false;
      if (process2.env.FORCE_COLOR || process2.env.CLICOLOR_FORCE !== void 0)
        return true;
      return void 0;
    }
    exports.Command = Command2;
    exports.useColor = useColor;
  }
});

// node_modules/commander/index.js
var require_commander = __commonJS({
  "node_modules/commander/index.js"(exports) {
    var { Argument: Argument2 } = require_argument();
    var { Command: Command2 } = require_command();
    var { CommanderError: CommanderError2, InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var { Help: Help2 } = require_help();
    var { Option: Option2 } = require_option();
    exports.program = new Command2();
    exports.createCommand = (name) => new Command2(name);
    exports.createOption = (flags, description) => new Option2(flags, description);
    exports.createArgument = (name, description) => new Argument2(name, description);
    exports.Command = Command2;
    exports.Option = Option2;
    exports.Argument = Argument2;
    exports.Help = Help2;
    exports.CommanderError = CommanderError2;
    exports.InvalidArgumentError = InvalidArgumentError2;
    exports.InvalidOptionArgumentError = InvalidArgumentError2;
  }
});

// src/cli/main.ts
import { readFileSync as readFileSync2 } from "node:fs";

// node_modules/commander/esm.mjs
var import_index = __toESM(require_commander(), 1);
var {
  program,
  createCommand,
  createArgument,
  createOption,
  CommanderError,
  InvalidArgumentError,
  InvalidOptionArgumentError,
  // deprecated old name
  Command,
  Argument,
  Option,
  Help
} = import_index.default;

// src/local/record.ts
var LOOP_RECORD_VERSION = 1;
var overridesSchema = object({
  backend: string(),
  model: string(),
  maxIterations: number(),
  maxRuntime: number(),
  maxCost: number(),
  sandbox: boolean()
}).partial();
var assignedStorySchema = object({
  /** The PRD's path from the root of the project. */
  prd: string(),
  /** The branch that the story is for; empty on a detached HEAD. */
  onto: string(),
  /** Identifies the story's text. */
  digest: string(),
  attempt: number().int(),
  /** Whether the PRD has been told how the loop ended. */
  settled: boolean(),
  /** The blobs of the PRD and progress log as Ralph wrote them, when they held nobody else's uncommitted edits. */
  wrote: array(string())
});
var loopRecordSchema = object({
  version: literal(LOOP_RECORD_VERSION),
  id: string(),
  preset: string(),
  overrides: overridesSchema,
  task: object({ id: string(), title: string(), body: string(), criteria: array(string()) }),
  /** Null for a loop of `ralph run`. */
  story: assignedStorySchema.nullable(),
  /** Set for a loop of `ralph plan`. */
  plan: planSchema.optional(),
  branch: string(),
  /** The commits that have shown unfinished work on the branch. Later work replaces them. */
  drafts: array(string()),
  /** The token of the lock under which it last ran. */
  owner: string(),
  startedAt: string(),
  updatedAt: string(),
  progress: progressSchema
});
function statusOf({ progress, owner }, live) {
  const { ending } = progress.loop;
  if (ending && ending.cause !== "quota") return ending.outcome;
  if (!live.includes(owner)) return "interrupted";
  return ending ? "waiting" : "running";
}

// src/local/refs.ts
var LOOP_REFS = "refs/ralph/loops/";
async function listLoops(git) {
  const refs = (await git.text(["for-each-ref", "--format=%(refname)", LOOP_REFS])).split("\n").filter(Boolean);
  const texts = await readObjects(
    git,
    refs.map((ref) => `${ref}:${RECORD_FILE}`)
  );
  const loops2 = { records: [], unreadable: [] };
  for (const ref of refs) {
    const id = ref.slice(LOOP_REFS.length);
    const stored = readRecord(id, texts.get(`${ref}:${RECORD_FILE}`) ?? "");
    if (stored.kind === "readable") loops2.records.push(stored.value);
    else loops2.unreadable.push({ id, problem: cannotRead(id, stored) });
  }
  loops2.records.sort((a, b) => b.updatedAt.localeCompare(a.updatedAt));
  return loops2;
}
async function readLoop(git, id) {
  const commit = await git.resolve(LOOP_REFS + id);
  if (commit === void 0) throw new SetupError(`There is no loop "${id}". "ralph loops" lists them.`);
  const checkpoint = await readCheckpoint(git, commit);
  const stored = readRecord(id, checkpoint.record);
  if (stored.kind !== "readable") throw new SetupError(cannotRead(id, stored));
  const notes = record(string(), string()).safeParse(parseJson(checkpoint.notes)).data;
  const forgetful = checkpoint.history === "" && stored.value.progress.timeline.length > 0;
  if (!notes || forgetful)
    throw new SetupError(cannotRead(id, { why: "its notes or its history are damaged", newer: false }));
  return { record: stored.value, notes, history: checkpoint.history };
}
async function writeLoop(git, loop) {
  const record2 = { ...loop.record, updatedAt: (/* @__PURE__ */ new Date()).toISOString() };
  await writeCheckpoint(git, { ...loop, record: record2, work: record2.progress.work }, LOOP_REFS + record2.id);
  return { ...loop, record: record2 };
}
async function forgetLoops(git, ids) {
  await git.text(["update-ref", "--stdin"], { input: ids.map((id) => `delete ${LOOP_REFS}${id}
`).join("") });
}
function readRecord(id, text) {
  const stored = readStored(text, loopRecordSchema, LOOP_RECORD_VERSION);
  return stored.kind === "readable" ? { ...stored, value: { ...stored.value, id } } : stored;
}
function cannotRead(id, { why, newer }) {
  const advice = newer ? "Use a newer Ralph." : `To forget it: git update-ref -d ${LOOP_REFS}${id}`;
  return `Loop ${id} cannot be read, and is left as it is: ${why}. ${advice}`;
}

// src/local/prd/commit-files.ts
function blobsWritten(records) {
  return new Set(records.flatMap(({ story }) => story?.wrote ?? []));
}
async function committable(repository, file, { ours, mayAdd }) {
  if (!isInside(file)) return void 0;
  const { name } = file;
  const entry = async (...args) => (await repository.run(["--literal-pathspecs", ...args, "--", name])).stdout.split(/\s/);
  const hash = (bytes, ...flags) => repository.text(["hash-object", ...flags, `--path=${name}`, "--stdin"], bytes);
  const [mode, , committed] = await entry("ls-tree", "HEAD");
  if (!committed && (!mayAdd || (await repository.run(["check-ignore", "--quiet", "--", `./${name}`])).ok))
    return void 0;
  const [[, staged], present] = await Promise.all([entry("ls-files", "--stage"), file.before && hash(file.before)]);
  if (![staged, present].every((blob) => blob === committed || ours.has(blob ?? ""))) return void 0;
  return { name, mode: mode || "100644", object: await hash(file.after, "-w") };
}
async function commitFiles(repository, files, commit) {
  const { git } = repository;
  const { head, message, author } = commit;
  if (files.length === 0) return head;
  const old = await git.treeOf(head);
  const wanted = files.map(({ name, ...entry }) => ({ path: name, before: entry, after: entry }));
  const tree = await withoutChanges(git, old, wanted);
  if (tree === old) return head;
  const made = await commitTree(git, { tree, parents: [commit.amend ? `${head}^` : head], message, author });
  await repository.text(["update-index", "--add", "--", ...files.map(({ name }) => name)]);
  await repository.text(["update-ref", "-m", "ralph: record the story", "HEAD", made, head]);
  return made;
}

// src/local/prd/progress-log.ts
var PATTERNS_SHOWN = 3e3;
var LEARNINGS_SHOWN = 2e3;
var LATEST_SHOWN = 1500;
var LEARNINGS_KEPT = 10;
var FILES_NAMED = 20;
var LEARNINGS_TITLE = /^(?:#{1,6} +|[-*] +)?\**learnings\b[^:\n]{0,40}(?::(.*))?$/i;
function appendix(log, entry) {
  const mark = `Loop: ${entry.loop}`;
  if (log.includes(mark)) return "";
  const { files, learnings } = entry;
  const more = files.length > FILES_NAMED ? ` and ${files.length - FILES_NAMED} more` : "";
  const lines = [
    ...log.trim() === "" ? ["# Ralph Progress Log", `Started: ${entry.at}`, "---"] : [],
    ...log === "" || log.endsWith("\n") ? [] : [""],
    "",
    `## ${entry.at} - ${entry.story}`,
    `Status: ${entry.passed ? "PASSED" : "FAILED"}`,
    `Summary: ${oneLine(entry.summary, 500)}`,
    ...files.length > 0 ? [`Files: ${oneLine(files.slice(0, FILES_NAMED).join(", "), 2e3)}${more}`] : [],
    ...learnings.length > 0 ? ["Learnings:", ...learnings.slice(-LEARNINGS_KEPT).map((item) => `- ${item}`)] : [],
    mark,
    "---",
    ""
  ];
  return lines.join(log.includes("\r\n") ? "\r\n" : "\n");
}
function learningsIn(text) {
  const found = [];
  let inside = false;
  for (const line of text.split(/\r?\n/)) {
    const title = LEARNINGS_TITLE.exec(line.trim());
    const item = /^\s*(?:[-*+]|\d+[.)]) +(\S.*)/.exec(line)?.[1];
    if (title) found.push((title[1] ?? "").replace(/^\*+/, ""));
    else if (inside && item) found.push(item);
    if (title || !item && /^\S/.test(line)) inside = title !== null;
  }
  return [...new Set(found.map((item) => oneLine(item, 300)).filter(Boolean))];
}
function briefingOf(log) {
  const sections = log.replaceAll("\r\n", "\n").split(/^(?=## )/m);
  const patterns = sections.find((section) => /^## Codebase Patterns/i.test(section)) ?? "";
  const entries = sections.filter((section) => section !== patterns).join("").replace(/^(# Ralph Progress Log|Started: .*|Loop: \w+|---)\n/gm, "").trim();
  const latest = lastLines(entries, LATEST_SHOWN);
  const older = learningsIn(entries).filter((item) => !latest.includes(item));
  const learnings = lastLines(older.map((item) => `- ${item}`).join("\n"), LEARNINGS_SHOWN);
  const parts = [
    trimMiddle(patterns.trim(), PATTERNS_SHOWN),
    learnings && `## Earlier learnings
${learnings}`,
    latest
  ];
  return parts.filter(Boolean).join("\n\n");
}
function oneLine(text, limit) {
  return firstLine(text.replace(/[\s\p{Cc}]+/gu, " "), limit);
}
function lastLines(text, limit) {
  if (text.length <= limit) return text;
  const end = text.slice(-limit);
  return end.slice(end.indexOf("\n") + 1);
}

// src/local/prd/write-status.ts
function withVerdict({ source, text, stories, edits }, id, verdict) {
  if (!edits) throw new Error(`Ralph does not write to ${source.path}.`);
  if (!stories.some((story) => story.id === id)) throw new Error(`The PRD has no story "${id}".`);
  return reencode(source.bytes, applyEdits(text, edits(id, verdict)));
}

// src/local/prd/attempts.ts
var ERROR_CHARACTERS = 1e3;
function hasVerdict({ rules }, loop) {
  const { ending } = loop;
  if (!ending || wasCutShort(ending)) return false;
  return !ending.outcome.startsWith("max_") || reachedLimit(rules, loop) !== void 0;
}
function wasCutShort({ cause, baseGate, outcome }) {
  return Boolean(cause || baseGate) || outcome === "stopped";
}
function errorOf({ outcome, reason }) {
  return oneLine(`${outcome}: ${reason}`, ERROR_CHARACTERS);
}
function withStoredAttempts(prd, file, records) {
  const stories = prd.stories.map((story) => {
    const record2 = story.attemptsIn === "loops" ? lastFailure(story, file, records) : void 0;
    const ending = record2?.progress.loop.ending;
    return record2?.story && ending ? { ...story, attempts: record2.story.attempt, lastError: errorOf(ending) } : story;
  });
  return { ...prd, stories };
}
async function resetAttempts(repository, file, id) {
  const { git } = repository;
  const prd = await loadPrd(file);
  const story = prd.stories.find((one) => one.id === id);
  if (!story)
    throw new ConfigError({ file: file.name, message: `There is no story "${id}" to retry. --dry-run lists the ids.` });
  const { records } = await listLoops(git);
  const failure = lastFailure(story, file, records);
  if (story.attemptsIn === "loops") return amend(git, failure, { attempt: 0 });
  if (story.attempts === 0) return;
  const after = withVerdict(prd, id, { passed: false, attempts: 0, error: story.lastError });
  const rewrite = { ...file, before: prd.source.bytes, after };
  const entry = await committable(repository, rewrite, { ours: blobsWritten(records), mayAdd: false });
  if (entry) await amend(git, failure, { wrote: [...failure?.story?.wrote ?? [], entry.object] });
  await writeAtomically(file.path, after);
}
async function amend(git, settled, change) {
  if (!settled?.story) return;
  const loop = await readLoop(git, settled.id);
  await writeLoop(git, { ...loop, record: { ...loop.record, story: { ...settled.story, ...change } } });
}
function lastFailure(story, file, records) {
  const latest = records.find(({ task, story: assigned, progress }) => {
    const { ending } = progress.loop;
    const judged = ending && !wasCutShort(ending);
    const isOwn = task.id === story.id && assigned?.prd === file.name && assigned.digest === digestOf(story);
    return isOwn && assigned.settled && judged;
  });
  return latest?.progress.loop.ending?.outcome === "completed" ? void 0 : latest;
}

// src/local/context.ts
import { setMaxListeners } from "node:events";
import { relative } from "node:path";

// src/local/lock.ts
import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, statSync, utimesSync } from "node:fs";
import { mkdir, readdir, realpath, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
var POLL_MS = 250;
var STALE_MS = 6e4;
var holderSchema = object({ token: uuid(), machine: string(), pid: number(), scratch: string() });
var ProcessLock = class _ProcessLock {
  constructor(file, holder) {
    this.file = file;
    this.holder = holder;
    this.#timer = setInterval(() => this.#poll(), POLL_MS).unref();
  }
  file;
  holder;
  #stop = new AbortController();
  #timer;
  /** Returns the holder instead when a running process has the lock. What dead ones left is cleared away. */
  static async take(git, name, temporaryDirectory) {
    const file = join(folderOf(git), `${name}.json`);
    await mkdir(folderOf(git), { recursive: true });
    for (const [other, holder2] of await locksIn(git)) if (hasDied(holder2)) await clear(other, holder2);
    const found = holderIn(file);
    if (found && isLive(file, found)) return found;
    if (existsSync(file)) await clear(file, found);
    const token = randomUUID();
    const scratch = join(await realpath(temporaryDirectory), scratchName(token));
    const holder = { token, machine: thisMachine(), pid: process.pid, scratch };
    try {
      await writeFile(file, JSON.stringify(holder), { flag: "wx" });
    } catch (error) {
      const winner = holderIn(file);
      if (winner) return winner;
      throw error;
    }
    await mkdir(scratch, { mode: 448 });
    return new _ProcessLock(file, holder);
  }
  /** Aborts when `ralph stop` asks, or the lock is lost. */
  get stopped() {
    return this.#stop.signal;
  }
  /** Call before each write: a process that was suspended for long may have been taken for dead. */
  assertHeld() {
    if (!this.#isHeld()) throw new Error("Another Ralph process has taken this work over.");
  }
  async release() {
    clearInterval(this.#timer);
    await (this.#isHeld() ? clear(this.file, this.holder) : removeLeftovers(this.file, this.holder));
  }
  #isHeld() {
    return holderIn(this.file)?.token === this.holder.token;
  }
  #poll() {
    if (!this.#isHeld() || existsSync(stopFile(this.file, this.holder))) this.#stop.abort();
    try {
      utimesSync(this.file, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date());
    } catch {
      this.#stop.abort();
    }
  }
};
async function liveLocks(git) {
  const live = (await locksIn(git)).filter(([file, holder]) => isLive(file, holder));
  return live.map(([file, holder]) => ({ ...holder, requestStop: () => writeFile(stopFile(file, holder), "") }));
}
async function locksIn(git) {
  const names = existsSync(folderOf(git)) ? await readdir(folderOf(git)) : [];
  return names.flatMap((name) => {
    const file = join(folderOf(git), name);
    const holder = holderIn(file);
    return holder ? [[file, holder]] : [];
  });
}
function folderOf(git) {
  return join(git.directory, "ralph", "claims");
}
function scratchName(token) {
  return `ralph-${token.slice(0, 8)}`;
}
function stopFile(file, { token }) {
  return `${file}.stop-${token}`;
}
function holderIn(file) {
  try {
    return holderSchema.safeParse(parseJson(readFileSync(file, "utf8"))).data;
  } catch {
    return void 0;
  }
}
function hasDied({ machine, pid }) {
  return machine === thisMachine() && !isRunning(pid);
}
function isLive(file, holder) {
  const touched = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - touched < STALE_MS && !hasDied(holder);
}
async function clear(file, holder) {
  if (holder) await removeLeftovers(file, holder);
  await rm(file, { force: true });
}
async function removeLeftovers(file, holder) {
  if (basename(holder.scratch).startsWith(scratchName(holder.token))) {
    await rm(holder.scratch, { recursive: true, force: true, maxRetries: 2 }).catch(() => void 0);
  }
  await rm(stopFile(file, holder), { force: true });
}

// src/local/context.ts
var PATHS_NAMED = 3;
async function withLock(context, { name, what }, use) {
  const lock = await ProcessLock.take(context.repository.git, name, context.temporaryDirectory);
  if (!(lock instanceof ProcessLock))
    throw new SetupError(`${what} is already running, as process ${lock.pid}. "ralph stop" ends it.`);
  try {
    const signal = AbortSignal.any([context.interrupted, lock.stopped]);
    setMaxListeners(0, signal);
    return await use({ ...context, lock, signal, author: await context.repository.author() });
  } finally {
    await lock.release();
  }
}
function stopEnding({ interrupted }) {
  return { outcome: "stopped", reason: interrupted.aborted ? "Interrupted." : 'Stopped by "ralph stop".' };
}
async function warnOfUncommitted(context, policy, prdFiles = []) {
  const presets = [...policy.presets.values()].map(({ path }) => relative(context.repository.root, path));
  const expected = [policy.configPath, ...presets, ...prdFiles];
  const paths = (await context.repository.uncommitted()).filter((path) => !expected.includes(path));
  if (paths.length === 0) return;
  const message = `Work starts from the last commit. These uncommitted changes stay as they are, and are no part of it: ${formatList(paths, PATHS_NAMED)}.`;
  context.report({ type: "warning", message });
}

// src/local/job.ts
import { mkdtemp, rm as rm3, stat as stat2 } from "node:fs/promises";
import { join as join3 } from "node:path";

// src/local/offers.ts
import { randomBytes } from "node:crypto";
import { existsSync as existsSync2 } from "node:fs";
import { link, mkdir as mkdir2, readdir as readdir2, readFile, rm as rm2, stat, writeFile as writeFile2 } from "node:fs/promises";
import { join as join2 } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
var POLL_MS2 = 100;
var KEPT_MS = 7 * 24 * 36e5;
var START_MS = 5e3;
var WAKE_MS = 1e3;
var offerSchema = object({
  id: string(),
  directory: string(),
  prompt: string(),
  story: string(),
  hat: string(),
  /** The token of its loop's lock. */
  owner: string(),
  at: number()
});
var endSchema = union([
  object({ kind: literal("reply"), text: string() }),
  object({ kind: _enum(["untaken", "abandoned", "withdrawn"]) })
]);
var Offers = class {
  constructor(git) {
    this.git = git;
    this.#folder = join2(git.directory, "ralph", "session");
  }
  git;
  #folder;
  /** Makes `next` wait for the process that holds this lock, and clears old files away. */
  async announce(owner) {
    await mkdir2(this.#folder, { recursive: true, mode: 448 });
    await writeFile2(this.#path(owner, "loop"), "");
    for (const path of (await readdir2(this.#folder)).map((name) => join2(this.#folder, name))) {
      const changed = (await stat(path).catch(() => void 0))?.mtimeMs ?? Date.now();
      if (Date.now() - changed > KEPT_MS) await rm2(path, { force: true });
    }
  }
  sessionFor(owner) {
    return {
      ask: async (iteration, { timeoutSeconds, signal }) => {
        const id = randomBytes(4).toString("hex");
        const at = Date.now();
        await this.#writeOnce(id, "offer", { ...iteration, id, owner, at });
        for (; ; await sleep(POLL_MS2)) {
          const taken = await stat(this.#path(id, "taken")).catch(() => void 0);
          const isLate = timeoutSeconds > 0 && Date.now() > (taken?.mtimeMs ?? at) + timeoutSeconds * 1e3;
          if (signal.aborted) await this.#writeOnce(id, "end", { kind: "withdrawn" });
          else if (isLate) await this.#writeOnce(id, "end", { kind: taken ? "abandoned" : "untaken" });
          const end = await this.#read(id, "end", endSchema);
          if (end) return end;
        }
      }
    };
  }
  /** Takes the oldest iteration that no one has, and waits for one until `deadline`. */
  async next(deadline) {
    let owners = await this.#waitForOwners(START_MS);
    while (owners.length > 0) {
      const open = await this.#open(owners);
      for (const offer of open) if (await this.#writeOnce(offer.id, "taken", {})) return { kind: "iteration", offer };
      if (Date.now() >= deadline) return { kind: "waiting", taken: open.map(({ id }) => id) };
      await sleep(POLL_MS2);
      owners = await this.#waitForOwners(WAKE_MS);
    }
    return { kind: "ended" };
  }
  /** Throws a SetupError that says why the reply is refused. */
  async reply(id, text) {
    const offer = /^[0-9a-f]+$/.test(id) ? await this.#read(id, "offer", offerSchema) : void 0;
    if (!offer)
      throw new SetupError(
        `There is no iteration "${id}" in this repository. Give the id that "ralph session next" printed, in the folder where you ran that.`
      );
    const isRunning2 = (await this.#owners()).includes(offer.owner);
    if (isRunning2 && await this.#writeOnce(id, "end", { kind: "reply", text })) return;
    const { kind = "withdrawn" } = await this.#read(id, "end", endSchema) ?? {};
    const timedOut = "timed out before this reply came, and may have been offered again under another id";
    const why = {
      reply: "has had its reply already",
      untaken: timedOut,
      abandoned: timedOut,
      withdrawn: "belongs to a loop that was stopped before this reply came"
    };
    throw new SetupError(`Iteration ${id} ${why[kind]}. This reply was not used. Go on with "ralph session next".`);
  }
  /** The locks of the running processes that use the session. */
  async #owners() {
    return (await liveLocks(this.git)).map(({ token }) => token).filter((token) => existsSync2(this.#path(token, "loop")));
  }
  /** Empty when there has been none for that long. */
  async #waitForOwners(waitMs) {
    const until = Date.now() + waitMs;
    for (; ; await sleep(POLL_MS2)) {
      const isLast = Date.now() > until;
      const owners = await this.#owners();
      if (owners.length > 0 || isLast) return owners;
    }
  }
  async #open(owners) {
    const names = new Set(await readdir2(this.#folder));
    const ids = [...names].flatMap((name) => /^(\w+)\.offer$/.exec(name)?.[1] ?? []).filter((id) => !names.has(`${id}.end`));
    const offers = await Promise.all(ids.map((id) => this.#read(id, "offer", offerSchema)));
    return offers.flatMap((offer) => offer && owners.includes(offer.owner) ? offer : []).sort((a, b) => a.at - b.at);
  }
  /** False when the file is there already. A reader sees all of it, or no file. */
  async #writeOnce(id, part, value) {
    const path = this.#path(id, part);
    if (existsSync2(path)) return false;
    const temporary = `${path}.${process.pid}`;
    await writeFile2(temporary, JSON.stringify(value));
    try {
      await link(temporary, path);
      return true;
    } catch (error) {
      if (existsSync2(path)) return false;
      throw error;
    } finally {
      await rm2(temporary);
    }
  }
  async #read(id, part, schema) {
    const path = this.#path(id, part);
    return existsSync2(path) ? schema.parse(JSON.parse(await readFile(path, "utf8"))) : void 0;
  }
  #path(id, part) {
    return join2(this.#folder, `${id}.${part}`);
  }
};

// src/local/prd/landed.ts
var TRAILER = "Ralph-Loop";
function trailer(loop) {
  return `${TRAILER}: ${loop}`;
}
async function landedAs({ repository }, { id, progress }) {
  const search = [
    "rev-list",
    "--max-count=1",
    "--fixed-strings",
    `--grep=${trailer(id)}`,
    `${progress.base}..HEAD`,
    "--"
  ];
  return await repository.text(search) || void 0;
}
function pathsLandedSince(git, commit, since) {
  const which = [`--grep=^${TRAILER}: `, `--max-age=${Math.floor(since.getTime() / 1e3)}`];
  return git.fields(["log", "-z", "--format=", "--name-only", "--no-renames", ...which, commit, "--"]);
}

// src/local/job.ts
function jobSpecFor(context, task, { settings, mustChange }) {
  const { author, environment, secrets, signal, observe } = context;
  const { git } = context.repository;
  const session = new Offers(git).sessionFor(context.lock.holder.token);
  return { task, settings, mustChange, git, author, environment, secrets, signal, observe, session };
}
async function announceToSession({ repository, lock }, { cli, hatClis }) {
  const agents = [cli, ...Object.values(hatClis)].flatMap(alternativesOf);
  if (agents.some(({ backend }) => backend === "session")) await new Offers(repository.git).announce(lock.holder.token);
}
async function withLocalJob({ lock, repository, agentTool }, spec, place, use) {
  const scratch = await mkdtemp(join3(lock.holder.scratch, "loop-"));
  const workspace = {
    ...place,
    checkout: await repository.checkout(),
    whileStill: (copy) => repository.inTurn(async () => copy(await repository.checkout())),
    mayReplaceCheckout: false,
    scratch,
    agentTool
  };
  try {
    return await withJob(await withSetupIfStale(spec, repository.root, place.policyCommit), workspace, use);
  } finally {
    await rm3(scratch, { recursive: true, force: true }).catch(() => void 0);
  }
}
async function withSetupIfStale(spec, root, commit) {
  const { git, settings } = spec;
  const { setup, installedAt } = await resolveChecks(settings.config, await projectFiles(git, commit));
  const installed = installedAt && await stat2(join3(root, installedAt)).catch(() => void 0);
  if (!installed || !(await pathsLandedSince(git, commit, installed.mtime)).some(isDependencyFile)) return spec;
  return { ...spec, settings: { ...settings, config: { ...settings.config, setup } } };
}

// src/local/loop.ts
import { randomBytes as randomBytes2 } from "node:crypto";
import { setTimeout as sleep2 } from "node:timers/promises";

// src/local/branch.ts
async function nameBranch({ git }, title, id) {
  const slug = slugOf(title).replace(/^\d/, "loop-$&");
  const prefix = await git.resolve("refs/heads/ralph") ? "ralph-" : "ralph/";
  return `${prefix}${slug}-${id}`;
}
async function readBranch({ git }, name) {
  const line = await git.text(["for-each-ref", "--format=%(objectname)%00%(worktreepath)", `refs/heads/${name}`]);
  const [tip, worktree] = line.split("\0");
  return { name, tip: tip || void 0, worktree: worktree || void 0 };
}
async function moveBranch(repository, branch, to) {
  if (branch.worktree) return repository.fastForward(to, branch.worktree);
  const update = ["update-ref", "--create-reflog", "-m", "ralph", `refs/heads/${branch.name}`, to, branch.tip ?? ""];
  const { code, stderr } = await repository.git.attempt(update);
  return code === 0 ? void 0 : stderr;
}
async function removeBranch(repository, name, tip) {
  if ((await readBranch(repository, name)).worktree) return;
  await repository.git.attempt(["update-ref", "-d", `refs/heads/${name}`, tip]);
}

// src/local/loop-store.ts
var LocalLoopStore = class {
  constructor(context, spec, loop) {
    this.context = context;
    this.spec = spec;
    this.loop = { ...loop, record: { ...loop.record, owner: context.lock.holder.token } };
  }
  context;
  spec;
  loop;
  /** The commit that the branch was last brought in step with. */
  #shown;
  get saved() {
    const { record: record2, ...rest } = this.loop;
    return { ...rest, progress: record2.progress };
  }
  /** Returns the state to carry on from, which differs when a person's commits on the branch had to be merged. */
  async save({ progress, ...rest }) {
    await this.#write({ ...rest, record: await this.#withUnfinishedWork(progress) });
    await this.#show();
    return this.saved;
  }
  /** Takes in what a person did with the branch while the loop was not running. */
  async catchUp() {
    const { branch, drafts, progress } = this.loop.record;
    const { tip, worktree } = await readBranch(this.context.repository, branch);
    if (tip === void 0) return;
    const kept = drafts.includes(progress.work) && (worktree !== void 0 || tip !== progress.work);
    const merging = progress.merging && hasConflicts(progress) ? { ...progress.merging, commits: [] } : null;
    if (kept) await this.#change({ progress: { ...progress, head: progress.work, merging } });
    if (await this.#isForeign(tip)) await this.#merge(tip);
  }
  async #show() {
    const { repository, report } = this.context;
    const { branch: name, progress } = this.loop.record;
    const { ending } = progress.loop;
    const target = ending ? progress.work : progress.head;
    if (target === this.#shown || target === progress.base || progress.merging && !ending) return;
    if (hasConflicts(progress)) {
      const message = `Commits on ${name} conflict with the loop\u2019s work, so the branch is left as it is. Resume the loop to finish the merge.`;
      report({ type: "warning", message });
      this.#shown = target;
      return;
    }
    const branch = await readBranch(repository, name);
    if (branch.tip !== void 0 && await this.#isForeign(branch.tip)) {
      await this.#merge(branch.tip);
      return void await this.save(this.saved);
    }
    const problem = branch.tip === target ? void 0 : await moveBranch(repository, branch, target);
    if (problem !== void 0) {
      const other = { name: `${name}-${target.slice(0, 7)}`, tip: void 0, worktree: void 0 };
      const again = await moveBranch(repository, other, target);
      if (again !== void 0) throw new Error(`git could not make the branch ${other.name}: ${again}`);
      report({ type: "warning", message: `${name} could not be moved, so the loop uses ${other.name}.
${problem}` });
      await this.#change({ branch: other.name });
    }
    this.#shown = target;
  }
  async #isForeign(tip) {
    const { drafts, progress } = this.loop.record;
    if (tip === this.#shown || drafts.includes(tip)) return false;
    return !await this.context.repository.isAncestor(tip, progress.work);
  }
  async #merge(theirs) {
    await this.#change({ progress: await mergeIn(this.spec, this.loop.record.progress, theirs) });
  }
  /** The commit of unfinished work does not become the loop's head, so that later work can replace it. */
  async #withUnfinishedWork(progress) {
    const { record: record2 } = this.loop;
    const work2 = record2.drafts.includes(progress.work) ? void 0 : (await commitUnfinished(this.spec, progress))?.head;
    if (work2 === void 0) return { ...record2, progress };
    return { ...record2, drafts: [...record2.drafts, work2], progress: { ...progress, work: work2 } };
  }
  #change(change) {
    return this.#write({ ...this.loop, record: { ...this.loop.record, ...change } });
  }
  async #write(loop) {
    this.context.lock.assertHeld();
    const { git, secrets } = this.spec;
    this.loop = await writeLoop(git, { ...loop, record: secrets.redactRecord(loop.record) });
  }
};

// src/local/loop.ts
var MIN_QUOTA_WAIT_MS = 2e3;
var TITLE_CHARACTERS = 100;
function titleFrom({ secrets }, text) {
  return firstLine(secrets.redact(text), TITLE_CHARACTERS);
}
function lockNameOf(id) {
  return `loop-${encodeURIComponent(id)}`;
}
async function newLoop({ repository }, { preset, rules }, given) {
  const id = randomBytes2(4).toString("hex");
  const now = (/* @__PURE__ */ new Date()).toISOString();
  const [branch, base] = await Promise.all([nameBranch(repository, titleOf(given), id), repository.head()]);
  const record2 = {
    version: LOOP_RECORD_VERSION,
    id,
    preset,
    ...given,
    branch,
    drafts: [],
    owner: "",
    startedAt: now,
    updatedAt: now,
    progress: startProgress(startLoop(rules), base)
  };
  return { record: record2, notes: {}, history: "" };
}
async function runLocalLoop(context, start, options) {
  const { id, preset, task, story } = start.record;
  const about = { id, story: story && task.id };
  const spec = jobSpecFor(context, task, options);
  const store = new LocalLoopStore(context, spec, start);
  await announceToSession(context, options.settings);
  if (options.resumed) await store.catchUp();
  await store.save(store.saved);
  context.report({ type: "loop.started", ...about, preset, title: titleOf(start.record), resumed: options.resumed });
  const reason = context.secrets.redact(await work(context, store, spec, options).then(() => "", messageOf));
  const ending = store.saved.progress.loop.ending;
  const cut = context.signal.aborted ? stopEnding(context) : { outcome: "failed", reason, cause: "setup" };
  const final = ending && ending.cause !== "quota" ? ending : cut;
  if (final === cut || reason !== "")
    await store.save({ ...store.saved, progress: withEnding(store.saved.progress, final) });
  const { progress, branch } = store.loop.record;
  const changed = await spec.git.treeOf(progress.work) !== await spec.git.treeOf(progress.base);
  const { outcome, ...why } = final;
  const ended = {
    type: "loop.ended",
    outcome,
    iterations: progress.loop.iteration,
    ...about,
    ...why,
    branch: changed ? branch : null,
    spend: progress.spend
  };
  context.report(ended);
  return { loop: store.loop, ended };
}
function work(context, store, spec, options) {
  const { branch, progress } = store.loop.record;
  return withLocalJob(context, spec, { branch, policyCommit: progress.base }, async (opened) => {
    const job = options.adapt?.(opened) ?? opened;
    const checks = options.checkBase || hasOldBaseFailure(progress);
    const start = checks ? await warnOfBase(context, job, store.saved) : store.saved;
    await iterate(context, job, store, start, options.share);
  });
}
async function warnOfBase({ report }, job, start) {
  const { progress, failures } = await checkBase(job, start.progress);
  for (const failure of failures) report({ type: "warning", message: baseFailureWarning(failure) });
  return { ...start, progress };
}
async function iterate(context, job, store, start, share) {
  const jobFor = (loop) => share?.begin(job, loop) ?? job;
  const save = async (saved2) => {
    share?.count(saved2.progress.loop);
    const isFinishedStory = store.loop.record.story && job.mustChange && saved2.progress.loop.ending?.outcome === "completed";
    return store.save(isFinishedStory ? { ...saved2, progress: await lastChecks(job, saved2.progress) } : saved2);
  };
  let saved = await runLoop(job, start, save, jobFor);
  let triedLevel = start.progress.escalation.level;
  while (!job.signal.aborted) {
    const { progress } = saved;
    const { ending } = progress.loop;
    const triesStronger = !store.loop.record.story && hasMovedUpAfterFailing(progress.escalation, ending, triedLevel);
    if (ending?.cause === "quota") await waitForQuota(context, ending, job.signal);
    else if (triesStronger) triedLevel = progress.escalation.level;
    else return;
    const loop = resumeLoop(job.settings.rules, progress.loop);
    saved = await runLoop(job, await store.save({ ...saved, progress: { ...progress, loop } }), save, jobFor);
  }
}
async function waitForQuota({ report }, ending, signal) {
  const until = Math.max(ending.resumeAt ?? 0, Date.now() + MIN_QUOTA_WAIT_MS);
  report({ type: "loop.waiting", reason: ending.reason, until: new Date(until).toISOString() });
  while (Date.now() < until && !signal.aborted) await sleep2(200);
}
async function lastChecks(job, finished) {
  const { rules, config } = job.settings;
  const progress = await withTrials(job, finished);
  if (job.signal.aborted) return { ...progress, loop: reopen(rules, progress.loop, LAST_CHECK_CUT) };
  return config.pull_request.trust_local_gates ? checkClean(job, progress, progress.loop) : progress;
}
async function messageOf(error) {
  await sleep2(20);
  if (error instanceof SetupError) return error.message;
  return `Ralph could not go on: ${errorMessage(error)}`;
}

// src/local/run.ts
function localSettings(context, policy, preset, overrides) {
  const settings = resolveSettings(withOverrides(policy, overrides), preset);
  for (const warning of settings.warnings) context.report({ type: "warning", message: describeProblem(warning) });
  return settings;
}
async function startRun(context, policy, { preset, prompt, overrides }) {
  const settings = localSettings(context, policy, preset, overrides);
  const title = titleFrom(context, prompt);
  const task = { id: "", title, body: prompt === title ? "" : prompt, criteria: [] };
  const loop = await newLoop(context, settings, { task, story: null, overrides });
  await warnOfUncommitted(context, policy);
  const { produces } = settings.rules;
  const options = { settings, mustChange: produces === "changes", resumed: false, checkBase: produces !== "report" };
  const { id } = loop.record;
  return withLock(
    context,
    { name: lockNameOf(id), what: `Loop ${id}` },
    async (context2) => (await runLocalLoop(context2, loop, options)).ended
  );
}
function resumeRun(context, policy, { id, instruction, overrides: added }) {
  return withLock(context, { name: lockNameOf(id), what: `Loop ${id}` }, async (context2) => {
    const found = await readLoop(context2.repository.git, id);
    const { story, progress, preset, branch } = found.record;
    if (story) throw new SetupError(`Loop ${id} works on a story of ${story.prd}. "ralph backlog" continues it.`);
    if (progress.loop.ending?.outcome === "completed") {
      const where = progress.head === progress.base ? "" : ` Its work is on the branch ${branch}.`;
      throw new SetupError(`Loop ${id} has completed, so there is nothing to resume.${where}`);
    }
    const overrides = mergeOverrides(found.record.overrides, added);
    const settings = localSettings(context2, policy, preset, overrides);
    const open = resumeLoop(settings.rules, progress.loop);
    const { ending } = progress.loop;
    const asked = ending?.outcome === "needs_input" ? `You asked: ${ending.reason}

The answer: ` : "";
    const loop = instruction === "" ? open : { ...open, steering: [...open.steering, asked + instruction] };
    const record2 = { ...found.record, overrides, progress: { ...progress, loop } };
    const options = { settings, mustChange: settings.rules.produces === "changes", resumed: true, checkBase: false };
    return (await runLocalLoop(context2, { ...found, record: record2 }, options)).ended;
  });
}

// src/local/prd/budget.ts
var GRACE_MS = 4e3;
var CommandBudget = class {
  constructor(limits) {
    this.limits = limits;
  }
  limits;
  /** Those that have ended. */
  iterations = 0;
  #costUsd = 0;
  #seconds = 0;
  #countedAt = performance.now();
  #underWay = /* @__PURE__ */ new Set();
  #outOfMoney = new AbortController();
  /** The limit that forbids another iteration, if any. */
  reached() {
    const { maxIterations, maxRuntime, maxCost } = this.limits;
    const left = this.#left();
    const ending = (outcome, flag) => ({
      outcome,
      reason: `Reached ${flag}. "ralph backlog" goes on from here.`
    });
    if (left.costUsd <= 0) return ending("max_cost", `--max-cost ${maxCost}`);
    if (left.seconds <= 0) return ending("max_runtime", `--max-runtime ${maxRuntime}`);
    return left.iterations <= 0 ? ending("max_iterations", `--max-iterations ${maxIterations}`) : void 0;
  }
  /** The part of a loop that goes on from `start`. */
  shareFor(start) {
    const own = { iterations: 0, costUsd: 0 };
    let counted = start;
    return {
      begin: (job, loop) => {
        this.#underWay.delete(own);
        const settings = this.#lowered(job.settings, loop);
        const { rules } = settings;
        Object.assign(own, { iterations: reachedLimit(rules, loop) ? 0 : nextTurns(rules, loop).length, costUsd: 0 });
        this.#underWay.add(own);
        const onSpend = ({ costUsd }) => {
          own.costUsd = costUsd;
          if (this.#left().costUsd <= 0) setTimeout(() => this.#outOfMoney.abort(), GRACE_MS).unref();
        };
        return { ...job, settings, onSpend, outOfMoney: this.#outOfMoney.signal };
      },
      count: (loop) => {
        this.#tick();
        this.iterations += loop.iteration - counted.iteration;
        this.#costUsd += loop.costUsd - counted.costUsd;
        counted = loop;
        Object.assign(own, { iterations: loop.ending ? 0 : Math.max(0, own.iterations - 1), costUsd: 0 });
        if (own.iterations === 0) this.#underWay.delete(own);
      }
    };
  }
  #lowered(settings, loop) {
    const { limits } = settings.rules;
    const left = this.#left();
    const lower = (own, used, more) => {
      if (more === Number.POSITIVE_INFINITY) return own;
      return Math.min(own ?? Number.POSITIVE_INFINITY, more > 0 ? Math.ceil((used + more) * 100) / 100 : used);
    };
    const lowered = {
      maxIterations: Math.min(limits.maxIterations, loop.iteration + left.iterations),
      maxRuntimeSeconds: lower(limits.maxRuntimeSeconds, loop.seconds, left.seconds),
      maxCostUsd: lower(limits.maxCostUsd, loop.costUsd, left.costUsd)
    };
    return { ...settings, rules: { ...settings.rules, limits: { ...limits, ...lowered } } };
  }
  #left() {
    this.#tick();
    const none = Number.POSITIVE_INFINITY;
    const { maxIterations = none, maxRuntime = none, maxCost = none } = this.limits;
    const sum = (key) => [...this.#underWay].reduce((all, one) => all + one[key], 0);
    return {
      iterations: maxIterations - this.iterations - sum("iterations"),
      seconds: maxRuntime - this.#seconds,
      costUsd: this.#outOfMoney.signal.aborted ? 0 : maxCost - this.#costUsd - sum("costUsd")
    };
  }
  #tick() {
    const now = performance.now();
    if (this.#underWay.size > 0) this.#seconds += (now - this.#countedAt) / 1e3;
    this.#countedAt = now;
  }
};

// src/local/prd/settings.ts
function settingsForStories(settings, { prd, log }) {
  const { rules, config } = settings;
  const guardrail = `Do this story alone. Ralph keeps the PRD and progress.txt, so leave them be. List what later stories should know under \`## Learnings\` in the scratchpad.`;
  const literal2 = [prd, log].filter(isInside).map(({ name }) => name.replace(/[\\*?[\]{}()!+@|]/g, "\\$&"));
  return {
    ...settings,
    rules: {
      ...rules,
      promiseAliases: [...rules.promiseAliases, "TASK_PASSED", "COMPLETE"],
      failureMarkers: [...rules.failureMarkers, "TASK_FAILED"],
      guardrails: [...rules.guardrails, guardrail]
    },
    config: { ...config, trust: { ...config.trust, protected_paths: [...config.trust.protected_paths, ...literal2] } }
  };
}

// src/local/prd/store.ts
import { readFile as readFile2 } from "node:fs/promises";
var PrdStore = class {
  constructor(context, files, onto, records) {
    this.context = context;
    this.files = files;
    this.onto = onto;
    this.#records = records.filter(({ story }) => story?.prd === files.prd.name);
  }
  context;
  files;
  onto;
  /** The most recently active first. */
  #records;
  /** The loops for this branch whose ending the PRD has not been told. */
  get unsettled() {
    return this.#records.filter(({ story }) => story?.onto === this.onto && !story.settled);
  }
  /** The PRD as it is now, with the attempts that only the loops tell of. Throws a ConfigError. */
  async load() {
    return withStoredAttempts(await loadPrd(this.files.prd), this.files.prd, this.#records);
  }
  remember(record2) {
    this.#records = [record2, ...this.#records.filter(({ id }) => id !== record2.id)];
  }
  async saveLoop(loop, change = {}) {
    const story = { ...loop.record.story, ...change };
    this.context.lock.assertHeld();
    const { record: record2 } = await writeLoop(this.context.repository.git, { ...loop, record: { ...loop.record, story } });
    this.remember(record2);
    return { ...loop, record: { ...record2, story } };
  }
  async readLog() {
    const bytes = await readFile2(this.files.log.path).catch(
      (error) => error.code === "ENOENT" ? void 0 : Promise.reject(error)
    );
    return { bytes, text: bytes ? decodeText(bytes) : "" };
  }
  /**
   * Writes a verdict to the PRD and the log, and returns those of the two that may be committed. `marked` is false when
   * the story was changed or removed meanwhile, so that the verdict is not about it.
   */
  async writeVerdict(start, verdict) {
    const { repository } = this.context;
    const { task, story } = start.record;
    const log = await this.#logWith(start, verdict);
    const document = await loadPrd(this.files.prd);
    const marked = document.stories.some((now) => now.id === task.id && digestOf(now) === story.digest);
    const before = Buffer.from(document.source.bytes);
    const prd = { ...this.files.prd, before, after: marked ? withVerdict(document, task.id, verdict) : before };
    const ours = blobsWritten(this.#records);
    const prdEntry = await committable(repository, prd, { ours, mayAdd: false });
    const logEntry = await committable(repository, log, { ours, mayAdd: prdEntry !== void 0 });
    const files = [prdEntry, logEntry].filter((file) => file !== void 0);
    const loop = await this.saveLoop(start, {
      wrote: [.../* @__PURE__ */ new Set([...story.wrote, ...files.map(({ object: object2 }) => object2)])]
    });
    if (!(await readFile2(prd.path)).equals(before)) return this.writeVerdict(loop, verdict);
    if (!prd.after.equals(before)) await writeAtomically(prd.path, prd.after);
    await writeAtomically(log.path, log.after);
    return { loop, marked, files };
  }
  async #logWith({ record: record2, notes, history: history2 }, verdict) {
    const { base, work: work2, loop } = record2.progress;
    const changes = await changesBetween(this.context.repository.git, base, work2);
    const payloads = readHistory(history2).entries.map(({ payload }) => payload);
    const { bytes, text } = await this.readLog();
    const added = appendix(text, {
      at: (/* @__PURE__ */ new Date()).toISOString().replace(/\.\d+/, ""),
      story: record2.task.id,
      loop: record2.id,
      passed: verdict.passed,
      summary: verdict.passed ? oneLine(loop.ending?.reason ?? "", 500) || record2.task.title : verdict.error,
      files: changes.map(({ path }) => path),
      learnings: [...new Set([...Object.values(notes), ...payloads].flatMap(learningsIn))]
    });
    const old = bytes ?? Buffer.alloc(0);
    return { ...this.files.log, before: bytes, after: Buffer.concat([old, encodeLike(old, added)]) };
  }
};

// src/local/prd/hold.ts
async function storyWarnings(spec, { prd, log }, progress) {
  const { rules, config } = spec.settings;
  if (rules.produces === "report") return [];
  const { gates } = await resolveChecks(config, await projectFiles(spec.git, progress.base));
  const { review } = await finalReview(spec, progress);
  const unjudged = spec.task.criteria.filter((_, i) => review.verdicts.get(i + 1)?.word !== "met");
  const undone = progress.observed.undone.filter(({ path }) => path !== prd.name && path !== log.name);
  const observed = { ...progress.observed, undone };
  const { warnings } = await findWarnings(spec, gates, { ...progress, observed }, unjudged);
  const holdOn = config.pull_request.hold_on.filter((kind) => kind !== "no_verdict" || rules.asksForVerdicts);
  return warnings.map((warning) => ({ ...warning, holds: holdOn.includes(warning.kind) }));
}

// src/local/prd/merge-story.ts
async function landStory(context, store, spec, loop) {
  const { repository } = context;
  const { record: record2 } = loop;
  const { base, head: finished } = record2.progress;
  if (await repository.currentBranch() !== store.onto)
    return waitsOnBranch(
      record2,
      `Another branch is checked out now. Go back to ${store.onto || "where you were"}, and run "ralph backlog" again.`
    );
  const head = await repository.head();
  const landed = await landedAs(context, record2);
  const isThere = landed !== void 0 || finished !== base && await repository.isAncestor(finished, head);
  if (!isThere && await discardIfBaseRewritten(context, store, loop)) return void 0;
  const tree = isThere ? await repository.git.treeOf(head) : await mergedTree(context, store, spec, loop, head);
  if (tree === void 0) return void 0;
  return repository.inTurn(async () => {
    const isAsItWas = await repository.head() === head && await repository.currentBranch() === store.onto;
    return isAsItWas ? commitStory(context, store, loop, { head, tree, landed }) : void 0;
  });
}
async function mergedTree(context, store, spec, loop, head) {
  const { git, signal } = spec;
  const { record: record2 } = loop;
  const { progress, task, branch } = record2;
  if (head === progress.base) return git.treeOf(progress.head);
  const { tree, conflicts } = await mergeTrees(git, progress.head, head);
  const meanwhile = await changesBetween(git, progress.base, head);
  const isSameCode = meanwhile.every(({ path }) => path === store.files.prd.name || path === store.files.log.name);
  if (conflicts.length === 0 && isSameCode) return tree;
  const runGates = (job) => checkTree(job, { ...progress, head }, tree, signal);
  const run2 = conflicts.length > 0 ? void 0 : await withLocalJob(context, spec, { branch, policyCommit: head }, runGates);
  if (signal.aborted) return void 0;
  const [failure] = run2?.failures ?? [];
  if (run2 && !failure) return tree;
  const problem = failure ? `fails the gate "${gateLabel(failure.name)}" with` : "conflicts with";
  context.report({
    type: "warning",
    message: `${task.id} ${problem} the branch\u2019s new commits, and goes back to a hat.`
  });
  const merged = await mergeIn(spec, progress, head);
  const told = failure ? reopen(spec.settings.rules, merged.loop, gateFailed(failure)) : merged.loop;
  await store.saveLoop({ ...loop, record: { ...record2, progress: { ...merged, base: head, loop: told } } });
  return void 0;
}
function waitsOnBranch({ task, branch }, why) {
  return { outcome: "blocked", reason: `${task.id} is finished, and waits on the branch ${branch}. ${why}` };
}
async function commitStory(context, store, loop, { head, tree, landed }) {
  const { repository, author, report } = context;
  const { record: record2 } = loop;
  const message = await messageFor(context, record2);
  if (tree !== await repository.git.treeOf(head)) {
    landed = await commitTree(repository.git, { tree, parents: [head], message, author });
    const refusal = await repository.fastForward(landed);
    if (refusal !== void 0)
      return waitsOnBranch(
        record2,
        `git would not bring it into the working tree. Commit or move what is in the way, and run "ralph backlog" again.
${refusal}`
      );
    head = landed;
  }
  const written = await store.writeVerdict(loop, {
    passed: true,
    at: record2.progress.timeline.at(-1)?.at ?? record2.updatedAt
  });
  const commit = await commitFiles(repository, written.files, { head, amend: landed === head, message, author });
  await removeBranch(repository, record2.branch, record2.progress.head);
  await store.saveLoop(written.loop, { settled: true });
  if (written.marked)
    report({ type: "story.passed", story: record2.task.id, commit: commit === head ? landed ?? null : commit });
  else
    report({
      type: "warning",
      message: `${record2.task.id} was edited or removed meanwhile. Its work is committed, and it is not marked as done.`
    });
  return void 0;
}
async function discardIfBaseRewritten({ repository, report }, store, loop) {
  const { task, branch, progress } = loop.record;
  if (await repository.isAncestor(progress.base, await repository.head())) return false;
  const message = `The branch no longer holds the commit that ${task.id} began on, so it starts over. Its earlier work stays on ${branch}.`;
  if (progress.work !== progress.base) report({ type: "warning", message });
  await store.saveLoop(loop, { settled: true });
  return true;
}
async function messageFor({ repository, secrets }, { id, task, progress }) {
  const steps = ["log", "-z", "--reverse", "--first-parent", "--format=%B", `${progress.base}..${progress.head}`];
  const said = new Set((await repository.git.fields(steps)).map((text) => text.trim()));
  const body = [...said].filter((text) => text !== task.title && !text.startsWith("Unfinished: ")).join("\n\n");
  const subject = `feat: ${task.id}${task.title === task.id ? "" : ` - ${firstLine(secrets.redact(task.title), 100)}`}`;
  return [commitMessage(subject), body && commitMessage(body), trailer(id)].filter(Boolean).join("\n\n");
}

// src/local/prd/story-runner.ts
var StoryRunner = class {
  constructor(context, store, settings, budget) {
    this.context = context;
    this.store = store;
    this.settings = settings;
    this.budget = budget;
  }
  context;
  store;
  settings;
  budget;
  /** How each story's attempts in this run ended. */
  failures = /* @__PURE__ */ new Map();
  /** Why each finished story is left to a person. */
  held = /* @__PURE__ */ new Map();
  /** What the gates did on the base, which only the first stories of a run find out. */
  #baseCheck = null;
  #oneAtATime = pLimit(1);
  /** Finishes writing the verdicts that an earlier run reached just before it died. */
  async recover() {
    for (const record2 of this.store.unsettled) {
      const { loop, base, head } = record2.progress;
      if (!hasVerdict(this.settings, loop)) continue;
      const unlanded = loop.ending?.outcome === "completed" && head !== base && !await landedAs(this.context, record2);
      const halt = unlanded ? void 0 : await this.#settle(await this.#read(record2.id));
      if (halt) return halt;
    }
    return void 0;
  }
  /** Takes the story one loop further. Returns an ending when the backlog cannot go on. */
  async work(prd, story) {
    const { inTurn } = this.context.repository;
    const earlier = await inTurn(() => this.#unfinished(story));
    if (earlier && hasVerdict(this.settings, earlier.record.progress.loop)) return this.#settle(earlier);
    const limit = this.budget.reached();
    if (limit) return limit;
    const start = await inTurn(() => earlier ? this.#resumed(earlier) : this.#fresh(prd, story));
    const assigned = { ...start.record.story, attempt: story.attempts + 1 };
    const before = start.record.progress.loop;
    const share = this.budget.shareFor(before);
    const { loop, ended } = await runLocalLoop(
      this.#contextFor(story.id),
      { ...start, record: { ...start.record, story: assigned } },
      {
        settings: this.settings,
        share,
        mustChange: this.#mustChange,
        resumed: earlier !== void 0,
        // Later stories start from a tree that has just passed, or from this same one.
        checkBase: this.budget.iterations === 0 && before.iteration === 0 && this.#mustChange
      }
    );
    const after = loop.record.progress.loop;
    share.count(after);
    this.#baseCheck = loop.record.progress.baseCheck;
    this.store.remember(loop.record);
    if (hasVerdict(this.settings, after)) return this.#settle({ ...loop, record: { ...loop.record, story: assigned } });
    const reason = `No attempt was used. "ralph backlog" goes on with ${story.id} from here.`;
    const cut = ended.outcome.startsWith("max_") ? this.budget.reached() : void 0;
    return cut ?? { outcome: ended.outcome, reason };
  }
  #contextFor(story) {
    const { observe, report } = this.context;
    return {
      ...this.context,
      observe: (event) => observe({ ...event, story }),
      report: (event) => report(event.type === "loop.waiting" || event.type === "warning" ? { ...event, story } : event)
    };
  }
  get #mustChange() {
    return this.settings.rules.produces !== "report";
  }
  async #unfinished(story) {
    const digest = digestOf(story);
    const record2 = this.store.unsettled.find(
      ({ task, preset, story: assigned }) => task.id === story.id && assigned?.digest === digest && preset === this.settings.preset
    );
    const loop = record2 && await this.#read(record2.id);
    return loop && !await discardIfBaseRewritten(this.#contextFor(story.id), this.store, loop) ? loop : void 0;
  }
  async #read(id) {
    const loop = await readLoop(this.context.repository.git, id);
    const { story } = loop.record;
    if (!story) throw new Error(`Loop ${id} has no story.`);
    return { ...loop, record: { ...loop.record, story } };
  }
  async #resumed(earlier) {
    const { progress } = earlier.record;
    const base = progress.work === progress.base ? await this.context.repository.head() : void 0;
    const moved = { ...progress, ...base && { base, head: base, work: base } };
    const loop = resumeLoop(this.settings.rules, progress.loop);
    return { ...earlier, record: { ...earlier.record, progress: { ...moved, loop } } };
  }
  async #fresh(prd, next2) {
    const { files, onto } = this.store;
    const task = taskOfStory(prd, next2, briefingOf((await this.store.readLog()).text));
    const story = {
      prd: files.prd.name,
      onto,
      digest: digestOf(next2),
      attempt: next2.attempts + 1,
      settled: false,
      wrote: []
    };
    const loop = await newLoop(this.context, this.settings, { task, story, overrides: {} });
    const progress = { ...loop.record.progress, baseCheck: this.#baseCheck };
    return { ...loop, record: { ...loop.record, story, progress } };
  }
  /** Prints a finished story's warnings, and says whether they keep it off the checked-out branch. */
  async #hold(spec, loop) {
    const { repository, report } = this.context;
    const { task, branch, progress } = loop.record;
    const isTaken = await repository.isAncestor(progress.head, await repository.head());
    if (isTaken || await landedAs(this.context, loop.record)) return false;
    const warnings = await storyWarnings(spec, this.store.files, progress);
    const kinds = warnings.filter(({ holds }) => holds).map(({ kind }) => kind);
    if (kinds.length > 0 && (await readBranch(repository, branch)).tip === void 0) {
      report({
        type: "warning",
        story: task.id,
        message: `The branch ${branch} was deleted, so ${task.id} starts over.`
      });
      await this.store.saveLoop(loop, { settled: true });
      return true;
    }
    if (warnings.length > 0) report({ type: "story.warnings", story: task.id, warnings });
    if (kinds.length === 0) return false;
    this.held.set(task.id, `held for a person (${kinds.join(", ")}); its work is on the branch ${branch}`);
    report({ type: "story.held", story: task.id, branch, kinds });
    return true;
  }
  #settle(loop) {
    const { task, progress } = loop.record;
    const { ending } = progress.loop;
    const context = this.#contextFor(task.id);
    const spec = jobSpecFor(context, task, { settings: this.settings, mustChange: this.#mustChange });
    return this.#oneAtATime(async () => {
      if (ending && ending.outcome !== "completed") return context.repository.inTurn(() => this.#fail(loop, ending));
      return await this.#hold(spec, loop) ? void 0 : landStory(context, this.store, spec, loop);
    });
  }
  async #fail(loop, ending) {
    const { task, story } = loop.record;
    const failure = {
      attempts: story.attempt,
      error: errorOf(ending)
    };
    const written = await this.store.writeVerdict(loop, { passed: false, ...failure });
    await this.store.saveLoop(written.loop, { settled: true });
    if (!written.marked) return void 0;
    this.failures.set(task.id, [...this.failures.get(task.id) ?? [], ending.outcome]);
    this.context.report({
      type: "story.failed",
      story: task.id,
      ...failure,
      maxAttempts: this.settings.config.backlog.max_attempts
    });
    return void 0;
  }
};

// src/local/prd/run.ts
var MAX_PARALLEL = 16;
var MARKERS = {
  completed: "PROMISE_COMPLETE",
  max_iterations: "RALPH_TIMEOUT"
};
var PASSED_UP = ["max_iterations", "max_cost", "max_runtime", "needs_input"];
async function runBacklog(context, policy, { files, preset, overrides, parallel }) {
  const { repository, report } = context;
  const { maxIterations, maxRuntime, maxCost, ...ofEachLoop } = overrides;
  const settings = settingsForStories(localSettings(context, policy, preset, ofEachLoop), files);
  const prd = await loadPrd(files.prd);
  const name = `backlog-${sha256(repository.root, 16)}`;
  return withLock(context, { name, what: "A backlog of this working tree" }, async (context2) => {
    await announceToSession(context2, settings);
    report({ type: "backlog.started", prd: files.prd.name, ...tally(prd) });
    for (const status2 of prdStatuses(prd, settings.config.backlog.max_attempts)) {
      if (status2.kind === "missing" || status2.kind === "cycle")
        report({ type: "warning", message: `${status2.story.id} cannot start: it ${describePrdStatus(status2)}.` });
    }
    await warnOfUncommitted(context2, policy, [files.prd.name, files.log.name]);
    const { records, unreadable } = await listLoops(repository.git);
    for (const { problem } of unreadable) report({ type: "warning", message: problem });
    const store = new PrdStore(context2, files, await repository.currentBranch(), records);
    const ended = await new Backlog(context2, store, settings, new CommandBudget(overrides)).run(parallel);
    report(ended);
    return ended;
  });
}
var Backlog = class {
  constructor(context, store, settings, budget) {
    this.context = context;
    this.store = store;
    this.budget = budget;
    this.#maxAttempts = settings.config.backlog.max_attempts;
    this.#runner = new StoryRunner(context, store, settings, budget);
  }
  context;
  store;
  budget;
  #maxAttempts;
  #runner;
  async run(parallel) {
    const halt = await this.#drain(parallel).catch(
      (error) => (
        // Ctrl-C also reaches Ralph's own git processes. The next run finishes what this one was writing.
        this.context.signal.aborted ? stopEnding(this.context) : Promise.reject(error)
      )
    );
    const prd = await this.store.load();
    const left = prdStatuses(prd, this.#maxAttempts).filter(({ kind }) => kind !== "done");
    const outcome = this.#outcomeOf(left, halt);
    return {
      type: "backlog.ended",
      outcome,
      reason: halt?.reason ?? "",
      ...tally(prd),
      iterations: this.budget.iterations,
      remaining: left.map((status2) => ({
        story: status2.story.id,
        why: this.#runner.held.get(status2.story.id) ?? describePrdStatus(status2)
      })),
      marker: MARKERS[outcome] ?? null
    };
  }
  #outcomeOf(left, halt) {
    if (left.length === 0) return "completed";
    if (halt) return halt.outcome;
    const last = left.flatMap(({ story }) => this.#runner.failures.get(story.id)?.at(-1) ?? []);
    const otherwise = left.some(({ kind }) => kind === "exhausted") ? "failed" : "blocked";
    return PASSED_UP.find((outcome) => last.includes(outcome)) ?? otherwise;
  }
  /** Returns an ending when it stops before the stories that could be worked on have run out. */
  async #drain(parallel) {
    const running = /* @__PURE__ */ new Map();
    let halt = await this.#runner.recover();
    try {
      for (; ; ) {
        halt ??= await this.#fill(running, parallel);
        if (running.size === 0) return halt;
        const { id, ending } = await Promise.race(running.values());
        running.delete(id);
        halt ??= ending;
      }
    } finally {
      await Promise.allSettled(running.values());
    }
  }
  /** Starts stories until `parallel` are running or none is ready. Returns an ending if one is ready after a stop. */
  async #fill(running, parallel) {
    while (running.size < parallel) {
      const next2 = await this.#next(running);
      if (!next2) break;
      if (this.context.signal.aborted) return stopEnding(this.context);
      const { id } = next2.story;
      const worked = this.#runner.work(next2.prd, next2.story).then((ending) => ({ id, ending }));
      worked.catch(() => void 0);
      running.set(id, worked);
    }
    return void 0;
  }
  async #next(running) {
    const { failures, held } = this.#runner;
    const failuresOf = ({ id }) => failures.get(id) ?? [];
    const prd = await this.store.load();
    const open = prdStatuses(prd, this.#maxAttempts).filter(
      ({ story: story2 }) => !running.has(story2.id) && !failuresOf(story2).includes("needs_input") && !held.has(story2.id)
    );
    const story = nextStory(open, (candidate) => failuresOf(candidate).length);
    return story && { prd, story };
  }
};
function tally({ stories }) {
  return { passed: stories.filter(({ done }) => done).length, total: stories.length };
}

// src/cli/loop-options.ts
function withLoopOptions(command, scope) {
  return command.option("--backend <name>", "the agent to run; a hat that names its own keeps it").option("--model <name>", "the model to ask for; a hat that names its own keeps it").option("--max-iterations <count>", `the most iterations for ${scope}`, wholeNumber).option("--max-runtime <seconds>", `the most working time for ${scope}`, wholeNumber).option("--max-cost <dollars>", `the most that ${scope} may cost`, dollars).option("--sandbox", "run agents, gates and hooks in a sandbox (Linux, with bubblewrap)").option("--no-sandbox", "run them without one, whatever the config says").option("-q, --quiet", "print only warnings and results").option("--json", "print JSON Lines");
}
function wholeNumber(text) {
  if (!/^\d{1,9}$/.test(text) || Number(text) === 0) throw new InvalidArgumentError("Give a whole number, 1 or more.");
  return Number(text);
}
function dollars(text) {
  const amount = /^\$?\d*\.?\d+$/.test(text) ? Number(text.replace("$", "")) : 0;
  if (amount === 0) throw new InvalidArgumentError("Give an amount above zero, such as 2.50.");
  return amount;
}

// src/cli/commands/backlog.ts
function addBacklogCommand(program3) {
  const command = program3.command("backlog").description("Work through the stories of a PRD file, and commit each to the checked-out branch.").addOption(
    new Option("--repo <owner/name>", "work through that repository\u2019s labelled issues instead, as its schedule does").conflicts(["prd", "tag", "retry", "preset", "parallel", "maxIterations", "maxRuntime", "maxCost"])
  ).option("--prd <file>", "the PRD, if it is not in a usual place or there are several").option("--tag <name>", "the tag of a Task Master file, if it is not the current one").addOption(new Option("--retry <id...>", "first give these stories all their attempts again").conflicts("dryRun")).option("--preset <name>", "the preset for each story").option("--parallel <count>", `how many stories to run at once, up to ${MAX_PARALLEL}`, storiesAtOnce).option("--dry-run", "show where each story stands, and change nothing");
  withLoopOptions(command, "the whole command").action(backlog);
}
function storiesAtOnce(text) {
  if (wholeNumber(text) > MAX_PARALLEL) throw new InvalidArgumentError(`The limit is ${MAX_PARALLEL}.`);
  return wholeNumber(text);
}
async function backlog(flags) {
  const { prd, tag, retry = [], repo, preset, dryRun, parallel = 1, json, quiet, ...overrides } = flags;
  if (repo !== void 0)
    return (await import("./lazy-cli-commands-backlog-repo.js")).repoBacklog({ repo, dryRun, json, quiet, overrides });
  const folders = await findPaths();
  const policy = await loadLocalPolicy(folders);
  const files = await findPrd(folders.project, process.cwd(), { named: prd, tag, usage: "ralph backlog --prd" });
  const document = await loadPrd(files.prd);
  const warnings = warningsOf(document, policy, tag);
  if (dryRun) {
    for (const warning of warnings) print(`Warning: ${warning}`, process.stderr);
    return showPlan(
      withStoredAttempts(document, files.prd, await storedLoops()),
      policy.config.backlog.max_attempts,
      json
    );
  }
  if (!document.edits)
    throw new UsageError(
      `${files.prd.name} is beads\u2019 export of its database, so Ralph cannot mark stories in it. File them as issues: ralph import ${files.prd.name}`
    );
  const repository = await openRepository();
  for (const id of retry) await resetAttempts(repository, files.prd, id);
  const context = openLocalContext(repository, { json, quiet, interleaved: parallel > 1 });
  for (const message of warnings) context.report({ type: "warning", message });
  const { outcome } = await runBacklog(context, policy, { files, preset, overrides, parallel });
  process.exitCode = exitCodeOf(outcome, context.interrupted);
}
async function storedLoops() {
  const repository = await openRepository().catch(
    (error) => error instanceof SetupError ? void 0 : Promise.reject(error)
  );
  return repository ? (await listLoops(repository.git)).records : [];
}
function showPlan(prd, maxAttempts, json) {
  const statuses = prdStatuses(prd, maxAttempts);
  if (json)
    for (const { story, kind } of statuses) printJson({ type: "story", status: kind, ...story, digested: void 0 });
  else print(table(statuses.map((status2) => [status2.story.id, status2.story.title, describePrdStatus(status2)])));
}

// src/cli/commands/doctor.ts
function addDoctorCommand(program3) {
  program3.command("doctor").description("Check the set-up, and say how to fix it. Spends nothing and changes nothing.").option("--repo <owner/name>", 'this repository on GitHub, if it is not where "origin" points').addOption(
    new Option("--local", "check only what a loop on this machine needs: config, agent, sandbox and gates").conflicts(
      "repo"
    )
  ).option("--skip-gates", "do not run the gates").option("--json", "print JSON Lines").action(async (flags) => (await import("./lazy-cli-commands-doctor-action.js")).doctor(flags));
}

// src/cli/commands/import.ts
function addImportCommand(program3) {
  program3.command("import").description("File the stories of a PRD as issues, with their criteria, priorities and dependencies.").argument("[prd]", "the PRD, if it is not in a usual place or there are several").option("--tag <name>", "the tag of a Task Master file, if it is not the current one").option("--repo <owner/name>", 'the repository, if it is not the remote "origin"').option("--no-label", 'leave the label "ralph" off, so that nothing starts').option("--dry-run", "show the preview, and file nothing").option("-y, --yes", "file them without asking; needed where there is no terminal").option("--json", "print JSON Lines").action(
    async (prd, flags) => (await import("./lazy-cli-commands-import-action.js")).importPrd(prd, flags)
  );
}

// src/cli/commands/init.ts
function addInitCommand(program3) {
  program3.command("init").description("Write the workflow, a config and an issue form for this repository.").option(
    "--action <owner/repo@ref>",
    "where the action is hosted; by default, what your workflow names, or else where this copy of Ralph came from"
  ).option("--app", "write the workflow for a repository that the Ralph app serves").option("--skill", "add a skill that teaches Claude Code, Amp and pi to write stories and drive Ralph").option("--force [path...]", "replace these files, or all, without asking").option("--dry-run", "print the files, and write nothing").action(async (flags) => (await import("./lazy-cli-commands-init-action.js")).init(flags));
}

// src/cli/commands/loops.ts
import { setTimeout as sleep3 } from "node:timers/promises";

// src/cli/find-loop.ts
async function findLoops({ git }, id) {
  const live = (await liveLocks(git)).map(({ token }) => token);
  const [{ records, unreadable }, branches] = await Promise.all([
    listLoops(git),
    git.text(["for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads/ralph/", "refs/heads/ralph-*"])
  ]);
  const names = branches.split("\n");
  const loops2 = records.map((record2) => ({ record: record2, view: viewOf(record2, statusOf(record2, live), names) }));
  if (id === void 0) {
    for (const { problem } of unreadable) print(`Warning: ${problem}`, process.stderr);
    return loops2;
  }
  const ofStory = loops2.find(({ view }) => view.story?.toLowerCase() === id.toLowerCase());
  const matches = ofStory ? [ofStory] : loops2.filter(({ view }) => view.id.startsWith(id));
  if (matches.length === 1) return matches;
  if (matches.length > 1) throw new UsageError(`The ids of several loops start with "${id}". Give more of it.`);
  const damaged = unreadable.find((loop) => loop.id.startsWith(id));
  throw new UsageError(damaged?.problem ?? `There is no loop "${id}". "ralph loops" lists them.`);
}
function isActive({ view }) {
  return view.status === "running" || view.status === "waiting";
}

// src/cli/commands/loops.ts
var STOP_WAIT_MS = 6e4;
var NONE = 'This repository has no loops yet. Start one: ralph run "<prompt>"';
var ID = "a loop\u2019s id or the start of one, or a PRD story\u2019s id";
function addLoopCommands(program3) {
  program3.command("status").description("Show the loops that are running, or else the latest.").argument("[id]", ID).option("--json", "print JSON Lines").action(status);
  program3.command("stop").description("Stop a running loop or backlog. Its work is kept, and it can be resumed.").argument("[id]", ID).option("--all", "stop everything that is running in this repository").action(stop);
  program3.command("history").description("Show the iterations of a loop, by default the latest.").argument("[id]", ID).option("--full", "show each hand-off whole").option("--json", "print JSON Lines").action(history);
  program3.command("loops").description("List the loops of this repository.").option("--prune", "first forget the loops that completed; their branches stay").option("--json", "print JSON Lines").action(loops);
}
function show(found, json, text) {
  if (json) for (const { view } of found) printJson(view);
  else print(found.length > 0 ? text : NONE);
}
async function status(id, { json }) {
  const all = await findLoops(await openRepository(), id);
  const shown = all.some(isActive) ? all.filter(isActive) : all.slice(0, 1);
  show(shown, json, shown.map(({ view }) => describeLoop(view)).join("\n\n"));
}
async function loops({ json, prune }) {
  const repository = await openRepository();
  const all = await findLoops(repository);
  const kept = prune ? await forgetCompleted(repository, all) : all;
  show(kept, json, describeLoops(kept.map(({ view }) => view)));
}
async function forgetCompleted({ git }, all) {
  const ids = all.flatMap(({ view }) => view.status === "completed" && view.next === null ? view.id : []);
  await forgetLoops(git, ids);
  print(`Forgot ${plural(ids.length, "completed loop")}.`, process.stderr);
  return all.filter(({ view }) => !ids.includes(view.id));
}
async function history(id, { json, full }) {
  const repository = await openRepository();
  const [found] = await findLoops(repository, id);
  if (!found) return show([], json, "");
  const { view } = found;
  const { entries, damaged } = readHistory((await readLoop(repository.git, view.id)).history);
  if (damaged > 0) print(`Warning: the history has ${plural(damaged, "damaged line")}.`, process.stderr);
  if (json) for (const entry of entries) printJson({ type: "iteration", loop: view.id, ...entry });
  else
    print(
      `Loop ${view.id}, ${view.status}: ${view.title}
${describeHistory(entries, full === true) || "No iteration has ended yet."}`
    );
}
async function stop(id, { all }) {
  const repository = await openRepository();
  const active = (await findLoops(repository, id)).filter(isActive);
  const locks = (await liveLocks(repository.git)).filter(
    ({ token }) => id === void 0 || active.some(({ record: record2 }) => record2.owner === token)
  );
  if (locks.length === 0) return print(id === void 0 ? "No loop is running." : `Loop ${id} is not running.`);
  if (locks.length > 1 && !all) {
    const listed = describeLoops(active.map(({ view }) => view));
    throw new UsageError(`Several loops are running. Name one, or give --all.
${listed}`);
  }
  await Promise.all(locks.map((lock) => lock.requestStop()));
  const tokens = locks.map(({ token }) => token);
  for (const started = Date.now(); ; await sleep3(100)) {
    const left = (await liveLocks(repository.git)).find(({ token }) => tokens.includes(token));
    if (!left) break;
    if (Date.now() - started > STOP_WAIT_MS) throw new Error(`Process ${left.pid} was asked to stop, and has not yet.`);
  }
  const ids = active.map(({ view }) => view.id);
  const stopped = (await findLoops(repository)).filter(({ view }) => ids.includes(view.id));
  print(stopped.map(({ view }) => describeLoop(view)).join("\n\n") || "Stopped.");
}

// src/local/plan/dialogue.ts
var APPROVED = { kind: "approved" };
async function runDialogue(context, policy, local, ui) {
  const result = isFiling(local.plan) ? APPROVED : await converse(context, local, ui);
  if (result.kind === "build") return build(context, policy, local, result);
  if (result.kind === "approved" && isFiling(local.plan)) await fileAsIssues(context, local, await ui.github());
  const outcome = result.kind === "left" ? result.outcome : "completed";
  reportEnd(context, local, outcome);
  return outcome;
}
async function converse(context, local, ui) {
  const { id } = local.loop.record;
  let shownVersion;
  for (; ; ) {
    const ending = local.plan.draft ? void 0 : await local.write();
    if (ending && ending.outcome !== "needs_input") return { kind: "left", outcome: ending.outcome };
    const { phase, version, draft, note } = local.plan;
    if (!draft && !ending) continue;
    if (!draft || shownVersion !== version)
      context.report({ type: "plan.shown", id, phase, version, files: draft?.files ?? [], note });
    shownVersion = version;
    const answer = standingAnswer(local.plan) ?? await ui.answer(context.signal);
    if (!answer) return { kind: "left", outcome: outcomeOnLeaving(local.plan, context.signal) };
    if (answer.kind === "approve") {
      const result = await approve(context, local, answer, ui);
      if (result) return result;
    } else if (draft && answer.kind === "reply" && isAgreement(answer.text)) {
      const reason = "That is not taken as an approval. Say /approve, or what to change.";
      context.report({ type: "plan.declined", reason });
    } else await local.move({ kind: answer.kind === "back" ? "back" : "revise" }, answer.text);
  }
}
function standingAnswer(plan2) {
  const standing = standingApproval(plan2);
  if (!standing) return void 0;
  return { kind: "approve", text: `all ${standing.choice === "keep" ? "" : standing.choice}`, early: false };
}
function outcomeOnLeaving(plan2, signal) {
  if (signal.aborted) return "stopped";
  return plan2.outcome ? "completed" : "needs_input";
}
async function approve(context, local, answer, ui) {
  const { version } = local.plan;
  const standing = standingApproval(local.plan);
  const { choice, rest, all } = readChoice(answer.text);
  const refusal = await refusalOf(local, answer, choice, ui);
  if (refusal !== void 0) {
    context.report({ type: "plan.declined", reason: refusal });
    if (standing) await local.save({ ...local.plan, standing: void 0 });
    return void 0;
  }
  const by = context.author.name;
  const approval = { kind: "approve", version, choice: choice ?? "keep", by, at: Date.now(), all };
  const plan2 = applyMove(local.plan, approval);
  if (builderOf(plan2)) return { kind: "build", plan: plan2, text: rest };
  await local.move(approval, rest);
  return plan2.outcome === null ? void 0 : APPROVED;
}
function reportEnd({ report }, { plan: plan2, loop }, outcome) {
  const { id, branch, progress } = loop.record;
  report({
    type: "plan.ended",
    id,
    outcome,
    choice: outcome === "completed" ? plan2.outcome : null,
    phase: plan2.phase,
    folder: plan2.folder,
    branch: progress.head === progress.base ? null : branch,
    issues: plan2.filed.map(({ number: number2 }) => number2)
  });
}
async function refusalOf(local, { early }, choice, ui) {
  const last = local.plan.phase === "plan";
  if (!local.plan.draft) return "There is nothing to approve yet. Answer the question first.";
  if (early) return "That approval was typed before this text was shown, so it does not count.";
  if (last && choice === void 0) return "After /approve, say issues, code-assist, spec-driven, or nothing.";
  if (await local.followBranch())
    return "The branch has changed since the text was shown, so that approval does not count.";
  if (!last || choice !== "issues") return void 0;
  return ui.github().then(
    () => void 0,
    (error) => `The steps cannot be filed. ${error.message}`
  );
}
async function build(context, policy, local, { plan: plan2, text }) {
  const { task, progress, overrides } = local.loop.record;
  const settings = localSettings(context, policy, builderOf(plan2), overrides);
  await local.save(plan2, {
    preset: settings.preset,
    task: { ...task, body: paragraphs(plan2.idea, buildInstruction(plan2), text) },
    progress: { ...progress, base: progress.head, loop: startLoop(settings.rules) }
  });
  return (await runLocalLoop(context, local.loop, { settings, mustChange: true, resumed: false, checkBase: true })).ended.outcome;
}
async function fileAsIssues(context, local, github) {
  const { plan: plan2, spec } = local;
  const { id, task, progress } = local.loop.record;
  const filing = {
    source: `local-${id}`,
    onFiled({ number: number2, title }) {
      context.report({ type: "plan.filed", number: number2, title });
      context.signal.throwIfAborted();
    }
  };
  const body = epicBody(await textOf(spec, progress.head, plan2, "requirements"));
  const [epic] = await fileIssues(github, {
    ...filing,
    newIssues: [{ key: "epic", title: task.title, body, labels: [], dependsOn: [] }]
  });
  const parent = epic?.number ?? 0;
  const steps = await stepIssues(spec, progress.head, plan2, { parent, files: void 0 });
  const newIssues = steps.map((step) => ({ ...step, labels: [STORY_LABEL] }));
  const issues = await fileIssues(github, { ...filing, parent, newIssues });
  if ((await readIssue(github, parent))?.links.children.length) await addLabel(github, parent, STORY_LABEL);
  await local.save({ ...plan2, filed: issues.map(({ number: number2 }) => ({ number: number2, hash: "" })), released: true });
}

// src/local/plan/plan.ts
async function newPlanLoop(context, policy, said, overrides) {
  const { repository, secrets } = context;
  const idea = secrets.redact(said);
  const title = titleFrom(context, said);
  const plan2 = newPlan(await freeFolder(repository.git, await repository.head(), title), idea);
  const task = { id: "", title, body: phaseBrief(plan2), criteria: [] };
  const settings = planSettings(withOverrides(policy, overrides), plan2);
  const loop = await newLoop(context, settings, { task, story: null, overrides });
  const progress = { ...loop.record.progress, message: commitSubject(plan2, title) };
  return { ...loop, record: { ...loop.record, plan: plan2, progress } };
}
var LocalPlan = class {
  constructor(context, policy, loop) {
    this.context = context;
    const { id, plan: plan2, preset, overrides } = loop.record;
    if (!plan2 || preset !== PLAN_PRESET)
      throw new SetupError(`Loop ${id} is not making a plan. To go on with it: ralph run --resume ${id}`);
    this.loop = loop;
    this.plan = plan2;
    this.#policy = withOverrides(policy, overrides);
  }
  context;
  loop;
  plan;
  #policy;
  /** Runs the phase's hat until there is a draft. Returns how its loop ended if there is none. */
  async write() {
    const { plan: plan2 } = this;
    const { ending, steering } = this.loop.record.progress.loop;
    if (ending && ending.outcome !== "completed") await this.#open(plan2, steering);
    if (ending?.outcome !== "completed") {
      const report = (event) => this.context.report(
        event.type === "loop.started" || event.type === "loop.ended" ? { ...event, phase: plan2.phase } : event
      );
      const options = { settings: this.#settings(plan2), mustChange: false, resumed: true, checkBase: false };
      const ran = await runLocalLoop({ ...this.context, report }, this.loop, {
        ...options,
        adapt: (job) => forPhase(job, plan2)
      });
      this.loop = ran.loop;
    }
    const progress = await finishOnQuestion(this.spec, this.loop.record.progress, plan2);
    const ended = progress.loop.ending ?? { outcome: "stopped", reason: "" };
    if (ended.outcome === "needs_input") await this.save({ ...plan2, note: ended.reason });
    if (ended.outcome !== "completed") return ended;
    await this.#show(progress, ended.reason);
    return void 0;
  }
  /** `text` is for the hat that runs next, if one does. */
  async move(move, text) {
    const plan2 = applyMove(this.plan, move);
    const { progress } = this.loop.record;
    if (plan2.outcome === null) return this.#open(plan2, text === "" ? [] : [text]);
    await this.save(plan2, {
      progress: withEnding(progress, { outcome: "completed", reason: "The plan is approved." })
    });
  }
  /** Whether someone has changed the branch since the draft was made. If so, their files become the next draft. */
  async followBranch() {
    const { branch, progress } = this.loop.record;
    const { tip } = await readBranch(this.context.repository, branch);
    if (tip === void 0 || tip === this.plan.draft?.commit) return false;
    this.plan = applyMove(this.plan, { kind: "show", why: "pushed" });
    await this.#show({ ...progress, head: tip, work: tip }, "");
    return true;
  }
  get spec() {
    return jobSpecFor(this.context, this.loop.record.task, {
      settings: this.#settings(this.plan),
      mustChange: false
    });
  }
  async save(plan2, change = {}) {
    const store = new LocalLoopStore(this.context, this.spec, {
      ...this.loop,
      record: { ...this.loop.record, ...change, plan: plan2 }
    });
    await store.save(store.saved);
    this.loop = store.loop;
    this.plan = plan2;
  }
  async #show(progress, note) {
    const draft = await readPhaseDocument(this.spec, progress.head, this.plan);
    if ("problem" in draft) return this.#open(this.plan, [], { progress, problem: draft.problem });
    const waiting = { outcome: "needs_input", reason: `The ${this.plan.phase} phase awaits your approval.` };
    await this.save(withDocument(this.plan, draft, note), { progress: withEnding(progress, waiting) });
  }
  async #open(plan2, steering, found) {
    const { task } = this.loop.record;
    const progress = found?.progress ?? this.loop.record.progress;
    const guidance = plan2.phase === this.plan.phase ? progress.loop.guidance : [];
    const loop = { ...startLoop(this.#settings(plan2).rules, found ? [found.problem] : []), steering, guidance };
    await this.save(plan2, {
      task: { ...task, body: phaseBrief(plan2) },
      progress: { ...progress, loop, message: commitSubject(plan2, task.title) }
    });
  }
  #settings(plan2) {
    return planSettings(this.#policy, plan2);
  }
};

// src/cli/plan-dialogue.ts
import { createInterface } from "node:readline";
import { setTimeout as sleep4 } from "node:timers/promises";
var PASTE_MS = 50;
var COMMAND = /^[/!](?:ralph\s+|plan\s+)?([a-z]+)(?:\s+(.*))?$/is;
var Dialogue = class {
  #reader = createInterface({ input: process.stdin, terminal: false });
  #lines = [];
  #prompts;
  #closed = false;
  #wake = () => void 0;
  constructor({ json }) {
    this.#prompts = !json && process.stdin.isTTY && process.stdout.isTTY;
    this.#reader.on("line", (text) => {
      this.#lines.push({ text, at: performance.now() });
      this.#wake();
    });
    this.#reader.on("close", () => {
      this.#closed = true;
      this.#wake();
    });
  }
  /** Undefined at the end of the input, on `/quit`, and when the signal aborts. */
  async answer(signal) {
    const asked = performance.now();
    for (let said = await this.read(signal); said; said = await this.read(signal)) {
      const { text, at } = said;
      const { choice, rest } = readChoice(text.replace(/^\S+\s*/, ""));
      const plain = /^approve(\s|$)/i.test(text) && choice !== void 0 && rest === "";
      const [, word, more = ""] = COMMAND.exec(plain ? `/${text}` : text) ?? [];
      const command = word?.toLowerCase();
      if (text.length > MAX_INSTRUCTION_CHARACTERS)
        print(`A reply may have at most ${MAX_INSTRUCTION_CHARACTERS} characters.`, process.stderr);
      else if (command === void 0) return { kind: "reply", text };
      else if (command === "approve")
        return { kind: command, text: more, early: process.stdin.isTTY === true && at < asked };
      else if (command === "back") return { kind: command, text: more };
      else if (command === "quit" || command === "exit") return void 0;
      else print(`/${command} is not a command. There are /approve, /back and /quit.`, process.stderr);
    }
    return void 0;
  }
  /** The next text that is not blank. A line that ends with a backslash goes on in the next. */
  async read(signal) {
    let text = "";
    for (let line = await this.#next(signal); line; line = await this.#next(signal)) {
      text += `${line.text.replace(/\\$/, "")}
`;
      if (process.stdin.isTTY && this.#lines.length === 0) await sleep4(PASTE_MS);
      const following = process.stdin.isTTY ? this.#lines[0] : void 0;
      const pasted = following && following.at - line.at < PASTE_MS && !COMMAND.test(following.text) && !COMMAND.test(line.text);
      if (!line.text.endsWith("\\") && !pasted && text.trim() !== "") return { text: text.trim(), at: line.at };
    }
    return void 0;
  }
  close() {
    this.#reader.close();
    process.stdin.destroy();
  }
  async #next(signal) {
    if (this.#lines.length === 0 && !this.#closed && !signal.aborted) {
      if (this.#prompts) process.stdout.write("> ");
      await new Promise((resolve2) => {
        this.#wake = resolve2;
        signal.addEventListener("abort", this.#wake);
      });
      signal.removeEventListener("abort", this.#wake);
    }
    return signal.aborted ? void 0 : this.#lines.shift();
  }
};

// src/cli/run-request.ts
import { existsSync as existsSync3 } from "node:fs";
import { resolve } from "node:path";
function readStart(words, policy, promptElsewhere) {
  const [first = "", ...rest] = words;
  if (policy.presets.has(first.toLowerCase())) return { preset: first.toLowerCase(), prompt: rest.join(" ").trim() };
  if (words.length === (promptElsewhere ? 1 : 2) && /^\S+$/.test(first)) {
    const known = [...policy.presets.keys()].sort();
    const advice = promptElsewhere ? "" : " If it is the start of the prompt, put the whole prompt in quotes.";
    throw new UsageError(
      `There is no preset "${first}".${didYouMean(first.toLowerCase(), known)} The presets are: ${known.join(", ")}.${advice}`
    );
  }
  return { preset: void 0, prompt: words.join(" ").trim() };
}
function readResume(words, loops2) {
  const [first = "", ...rest] = words;
  const named = loops2.filter(({ view }) => /^[0-9a-f]{4,}$/.test(first) && view.id.startsWith(first));
  if (named.length > 1) throw new UsageError(`The ids of several loops start with "${first}". Give more of it.`);
  const id = named[0]?.view.id ?? (/^[0-9a-f]{8}$/.test(first) ? first : void 0);
  if (named[0]?.view.preset === PLAN_PRESET)
    throw new UsageError(`Loop ${id} is a plan. To take it up: ralph plan --resume ${id}`);
  if (id !== void 0) return { id, instruction: rest.join(" ").trim() };
  const text = words.join(" ").trim();
  const open = loops2.filter(
    ({ view }) => view.story === null && view.preset !== PLAN_PRESET && view.status !== "completed"
  );
  const repeated = open.find(({ record: { preset, task } }) => {
    const prompt = task.body || task.title;
    return [prompt, preset, `${preset} ${prompt}`].includes(text);
  });
  const chosen = repeated ?? open.find((loop) => !isActive(loop)) ?? open[0];
  if (!chosen) {
    const story = loops2.find(({ view }) => view.next !== null)?.view;
    throw new UsageError(
      `There is no unfinished loop to resume.${story ? ` To go on with ${story.story ?? "the plan"}: ${story.next}` : ""}`
    );
  }
  return { id: chosen.view.id, instruction: repeated ? "" : text };
}
async function savedPrompt({ prompt, promptFile }, root) {
  if (prompt?.trim()) return prompt.trim();
  const path = promptFile === void 0 ? void 0 : resolve(root, promptFile);
  return path !== void 0 && existsSync3(path) ? readPromptFile(path) : void 0;
}
async function readPromptFile(path) {
  const file = path === "-" ? "standard input" : path;
  const source = await readSource(path === "-" ? process.stdin : path, file, MAX_FILE_BYTES);
  const text = decode(source).replace(/\r\n?/g, "\n").trim();
  if (text === "") throw new ConfigError({ file, message: "The prompt is empty." });
  return text;
}

// src/cli/commands/plan.ts
function addPlanCommand(program3) {
  const command = program3.command("plan").description("Turn a rough idea into requirements, research, a design and steps, on a branch of its own.").usage("[options] [idea]\n       ralph plan [options] --resume [id]").argument("[words...]").option("--resume", "take up a plan again, by default the latest that is unfinished").option("--prompt-file <file>", "read the idea from a file").option("--repo <owner/name>", "where to file the steps; by default, the repository that origin points to");
  withLoopOptions(command, "each draft").action(plan);
}
async function plan(words, flags) {
  const { json, quiet, resume, promptFile, repo, ...overrides } = flags;
  if (promptFile === "-")
    throw new UsageError("Standard input is for your replies, so the idea needs a file of its own.");
  if (promptFile !== void 0 && (resume || words.length > 0))
    throw new UsageError("Give an idea, --prompt-file or --resume, and only one of them.");
  const repository = await openRepository();
  const policy = await loadLocalPolicy(await findPaths());
  const context = openLocalContext(repository, { json, quiet });
  const dialogue = new Dialogue({ json });
  try {
    const given = promptFile === void 0 ? words.join(" ").trim() : await readPromptFile(promptFile);
    const idea = resume ? void 0 : given || await askForIdea(context, dialogue, json);
    context.interrupted.throwIfAborted();
    if (idea !== void 0 && idea.length > MAX_INSTRUCTION_CHARACTERS)
      throw new UsageError(
        `The idea may have at most ${MAX_INSTRUCTION_CHARACTERS} characters. Commit the detail as a file, and name that.`
      );
    const started = idea === void 0 ? void 0 : await newPlanLoop(context, policy, idea, overrides);
    if (started) await warnOfUncommitted(context, policy);
    const id = started?.record.id ?? await planToResume(repository, given);
    const outcome = await withLock(context, { name: lockNameOf(id), what: `Plan ${id}` }, async (context2) => {
      const loop = started ?? withMore(await readLoop(repository.git, id), overrides);
      return runDialogue(context2, policy, new LocalPlan(context2, policy, loop), {
        answer: (signal) => dialogue.answer(signal),
        github: async () => (await (await import("./lazy-cli-github.js")).signInTo(repo)).github
      });
    });
    process.exitCode = exitCodeOf(outcome, context.interrupted);
  } finally {
    dialogue.close();
  }
}
async function askForIdea({ interrupted }, dialogue, json) {
  if (process.stdin.isTTY && !json) print("What is the idea?");
  const said = await dialogue.read(interrupted);
  if (!said && !interrupted.aborted) throw new UsageError('Say what to plan: ralph plan "<idea>"');
  return said?.text ?? "";
}
async function planToResume(repository, id) {
  const loops2 = await findLoops(repository, id || void 0);
  const plans = loops2.filter(({ record: record2 }) => id !== "" || record2.preset === PLAN_PRESET);
  const found = plans.find(({ view }) => view.next !== null) ?? plans.find(({ record: record2 }) => !record2.plan?.released);
  if (found) return found.view.id;
  throw new UsageError(
    plans.length > 0 ? "That plan\u2019s steps have been filed, so there is nothing to resume." : 'There is no plan to resume. Start one: ralph plan "<idea>"'
  );
}
function withMore(loop, added) {
  const overrides = mergeOverrides(loop.record.overrides, added);
  return { ...loop, record: { ...loop.record, overrides } };
}

// src/cli/commands/presets.ts
import { basename as basename2 } from "node:path";
function addPresetsCommand(program3) {
  const presets = program3.command("presets").description("List the presets, and where each comes from.").option("--json", "print a JSON line for each").action(list);
  presets.command("validate").description("Check presets for errors, unreachable hats and keys with no effect.").argument("<path...>", "a preset file, a folder of them, a preset\u2019s name, or a config named ralph.yml").option("--mermaid", "print each hat graph as a Mermaid flowchart, and the findings on standard error").action(validate);
}
async function list({ json }) {
  const presets = listPresets(await loadLocalPolicy(await findPaths()));
  for (const line of json ? presets.map((preset) => JSON.stringify(preset)) : presetLines(presets)) print(line);
}
async function validate(paths, { mermaid }) {
  const known = await readLocalPresets(await findPaths());
  const sources = (await Promise.all(paths.map((path) => sourcesAt(path, known)))).flat();
  const say = (line) => print(line, mermaid ? process.stderr : process.stdout);
  const report = (level, problems) => {
    for (const problem of problems) say(describeProblem({ ...problem, message: `${level}: ${problem.message}` }));
  };
  for (const source of sources) {
    try {
      const { rules, warnings } = settingsOf(source, known);
      report("warning", warnings);
      say(`${source.path}: valid${warnings.length > 0 ? ", with warnings" : ""}`);
      if (mermaid) print(`${sources.length > 1 ? `%% ${source.path}
` : ""}${mermaidGraph(rules)}`);
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      report("error", error.problems);
      process.exitCode = EXIT.usage;
    }
  }
}
async function sourcesAt(path, known) {
  const file = await readSourceFile(path);
  const sources = file ? [file] : await readPresetFolder(path);
  if (sources.length > 0) return sources;
  const named = known.findLast((source) => presetName(source.path) === path.toLowerCase());
  if (named) return [named];
  throw new UsageError(`"${path}" is not a file, a folder that holds .yml or .yaml files, or the name of a preset.`);
}
function settingsOf(source, known) {
  return CONFIG_PATHS.includes(basename2(source.path)) ? resolveSettings(loadPolicy(source, known), void 0) : resolveSettings(loadPolicy(void 0, [source]), presetName(source.path));
}

// src/cli/commands/run.ts
function addRunCommand(program3) {
  const command = program3.command("run").description("Run a loop on a prompt, on a branch of its own.").usage("[options] [preset] <prompt>\n       ralph run [options] --resume [id] [instruction]").argument("[words...]").option("--resume", "continue a loop, by default the latest that is unfinished").option("--prompt-file <file>", "read the prompt, up to 512 KB, from a file, or from standard input with -");
  withLoopOptions(command, "the loop").action(run);
}
async function run(words, flags) {
  const { json, quiet, resume, promptFile, ...overrides } = flags;
  const repository = await openRepository();
  const policy = await loadLocalPolicy(await findPaths());
  const request = await (resume ? toResume(repository, words, promptFile) : toStart(repository, withOverrides(policy, overrides), words, flags));
  if (!request) {
    process.exitCode = EXIT.interrupted;
    return;
  }
  const context = openLocalContext(repository, { json, quiet });
  const { outcome } = await ("id" in request ? resumeRun(context, policy, { ...request, overrides }) : startRun(context, policy, { ...request, overrides }));
  process.exitCode = exitCodeOf(outcome, context.interrupted);
}
async function toResume(repository, words, promptFile) {
  const given = promptFile === void 0 ? words : [...words, await readPromptFile(promptFile)];
  return readResume(given, await findLoops(repository));
}
async function toStart(repository, policy, words, { promptFile, json }) {
  const { preset, prompt } = readStart(words, policy, promptFile !== void 0);
  if (promptFile !== void 0) {
    if (prompt !== "") throw new UsageError("Give a prompt or --prompt-file, not both.");
    return { preset, prompt: await readPromptFile(promptFile) };
  }
  if (prompt !== "") return { preset, prompt };
  const interactive = !json && process.stdin.isTTY && process.stdout.isTTY;
  const promptOf = (name) => savedPrompt(resolveSettings(policy, name), repository.root);
  const saved = interactive && preset === void 0 ? void 0 : await promptOf(preset);
  if (saved !== void 0) return { preset, prompt: saved };
  if (interactive) {
    const { pick } = await import("./lazy-cli-picker.js");
    return pick(policy, { preset, loops: await findLoops(repository), promptOf });
  }
  const missing = resolveSettings(policy, preset).promptFile;
  const cause = missing === void 0 ? "" : `The prompt_file ${missing} does not exist. `;
  throw new UsageError(
    `${cause}Say what to do: ralph run [preset] "<prompt>", or ralph run [preset] --prompt-file <file>`
  );
}

// src/cli/commands/serve.ts
function addServeCommand(program3) {
  program3.command("serve").description("Run the GitHub App, or register one if there is none yet.").addHelpText(
    "after",
    "\nIt reads APP_ID, PRIVATE_KEY, WEBHOOK_SECRET, RALPH_APP_URL, HOST and PORT from the environment, or from ./.env."
  ).action(async () => (await import("./lazy-app-serve.js")).serve());
}

// src/cli/commands/session.ts
function addSessionCommand(program3) {
  const session = program3.command("session").description("Let your own agent session do the iterations of a loop that runs with `--backend session`.");
  session.command("next").description("Wait for an iteration and print its id, directory and prompt, or say that the work has ended.").option("--wait <seconds>", "give up after this long, and name the iterations that await a reply", wholeNumber).option("--json", "print one JSON line").action(next);
  session.command("reply").description("Hand in an iteration\u2019s final message, up to 512 KB, on standard input.").argument("<id>", "the id that `next` printed").action(reply);
}
async function next({ wait = Number.POSITIVE_INFINITY, json }) {
  const found = await new Offers((await openRepository()).git).next(Date.now() + wait * 1e3);
  const show2 = (event, text) => json ? printJson(event) : print(text);
  if (found.kind === "ended")
    return show2({ type: "session.ended" }, 'The work has ended. "ralph loops" shows how each loop did.');
  if (found.kind === "waiting") {
    const awaited = found.taken.length > 0 ? ` These await your reply: ${found.taken.join(", ")}.` : "";
    return show2({ type: "session.waiting", taken: found.taken }, `No iteration is ready yet.${awaited}`);
  }
  const { id, directory, prompt, story, hat } = found.offer;
  show2(
    { type: "session.iteration", id, directory, prompt, story: story || null, hat },
    `Iteration: ${id}
Directory: ${directory}

${prompt}`
  );
}
async function reply(id) {
  const text = process.stdin.isTTY ? "" : decode(await readSource(process.stdin, "standard input", MAX_FILE_BYTES));
  if (text.trim() === "")
    throw new UsageError(
      `The reply is empty. Pass the subagent\u2019s final message: ralph session reply ${id} < message.txt`
    );
  await new Offers((await openRepository()).git).reply(id, text);
  print(`Ralph has the reply to ${id}. Go on with "ralph session next".`);
}

// src/cli/commands/setup.ts
function addSetupCommand(program3) {
  program3.command("setup").description("Set Ralph up on GitHub: try the gates, store the key, create an App, and open a pull request.").option("--yes", "ask nothing; take the model key from the environment, and keep gates that fail").option("--dry-run", "show the plan, and change nothing").option("--no-app", "create no GitHub App, and let Actions create pull requests instead").option(
    "--action <owner/repo@ref>",
    "where the action is hosted; by default, what your workflow names, or else where this copy of Ralph came from"
  ).option("--repo <owner/name>", 'this repository on GitHub, if it is not where "origin" points').action(async (flags) => (await import("./lazy-cli-commands-setup-action.js")).setup(flags));
}

// src/cli/commands/stats.ts
function addStatsCommand(program3) {
  program3.command("stats").description("Show what became of the last 30 days\u2019 stories on GitHub, by backend and preset.").option("--repo <owner/name>", 'the repository, if it is not where "origin" points').option("--json", "print JSON Lines").action(async (flags) => (await import("./lazy-cli-commands-stats-action.js")).stats(flags));
}

// src/cli/program.ts
function createProgram(version) {
  const program3 = new Command("ralph").description("Run a coding agent in a loop of hats.").version(version).exitOverride();
  addRunCommand(program3);
  addBacklogCommand(program3);
  addStatsCommand(program3);
  addLoopCommands(program3);
  addSessionCommand(program3);
  addPresetsCommand(program3);
  addPlanCommand(program3);
  addImportCommand(program3);
  addSetupCommand(program3);
  addInitCommand(program3);
  addDoctorCommand(program3);
  addServeCommand(program3);
  return program3;
}

// src/cli/main.ts
var manifest = readFileSync2(new URL("../package.json", import.meta.url), "utf8");
var program2 = createProgram(object({ version: string() }).parse(JSON.parse(manifest)).version);
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => void 0);
try {
  await program2.parseAsync();
} catch (error) {
  process.exitCode = explain(error);
}
function explain(error) {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.usage;
  if (wasInterrupted()) {
    print("Interrupted.", process.stderr);
    return EXIT.interrupted;
  }
  print(`ralph: ${errorMessage(error)}`, process.stderr);
  return [ConfigError, UsageError, SetupError].some((kind) => error instanceof kind) ? EXIT.usage : EXIT.notCompleted;
}
