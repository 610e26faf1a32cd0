import{createRequire as ralphRequire}from'node:module';const require=ralphRequire(import.meta.url);
import {
  parse
} from "./shared-jsonc-parser-lib-esm-impl-edit.js";
import {
  pickVariables
} from "./shared-git-launch.js";
import {
  SetupError,
  orEmpty
} from "./shared-config-parse-read-file.js";
import {
  BACKEND_NAMES,
  GATE_TIMEOUT_SECONDS,
  isRecord
} from "./shared-config-parse-source.js";
import {
  shellQuoted,
  shellWord
} from "./shared-loop-gates-base-check.js";
import {
  LONGEST_WAIT_SECONDS,
  MessageBuffer,
  NO_TOKENS,
  addUsage,
  asText,
  classifyError,
  classifyStop,
  end,
  fitsArgument,
  jsonLines,
  lastLine,
  option,
  promptArgument,
  promptWithoutHat,
  tokens,
  toolNames,
  wholePrompt
} from "./shared-agents-arguments.js";
import {
  httpProxyFor
} from "./shared-process-http-proxy.js";
import {
  hostOf,
  isLoopback,
  parseHostPattern,
  portOf
} from "./shared-config-schema-fields.js";
import {
  _enum,
  array,
  boolean,
  discriminatedUnion,
  errorMessage,
  literal,
  looseObject,
  number,
  object,
  parseJson,
  record,
  string,
  unknown
} from "./shared-text-invisible.js";
import {
  __commonJS
} from "./shared-runtime.js";

// node_modules/picomatch/lib/constants.js
var require_constants = __commonJS({
  "node_modules/picomatch/lib/constants.js"(exports, module) {
    "use strict";
    var WIN_SLASH = "\\\\/";
    var WIN_NO_SLASH = `[^${WIN_SLASH}]`;
    var DEFAULT_MAX_EXTGLOB_RECURSION = 0;
    var DOT_LITERAL = "\\.";
    var PLUS_LITERAL = "\\+";
    var QMARK_LITERAL = "\\?";
    var SLASH_LITERAL = "\\/";
    var ONE_CHAR = "(?=.)";
    var QMARK = "[^/]";
    var END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
    var START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
    var DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
    var NO_DOT = `(?!${DOT_LITERAL})`;
    var NO_DOTS = `(?!${START_ANCHOR}${DOTS_SLASH})`;
    var NO_DOT_SLASH = `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`;
    var NO_DOTS_SLASH = `(?!${DOTS_SLASH})`;
    var QMARK_NO_DOT = `[^.${SLASH_LITERAL}]`;
    var STAR = `${QMARK}*?`;
    var SEP = "/";
    var POSIX_CHARS = {
      DOT_LITERAL,
      PLUS_LITERAL,
      QMARK_LITERAL,
      SLASH_LITERAL,
      ONE_CHAR,
      QMARK,
      END_ANCHOR,
      DOTS_SLASH,
      NO_DOT,
      NO_DOTS,
      NO_DOT_SLASH,
      NO_DOTS_SLASH,
      QMARK_NO_DOT,
      STAR,
      START_ANCHOR,
      SEP
    };
    var WINDOWS_CHARS = {
      ...POSIX_CHARS,
      SLASH_LITERAL: `[${WIN_SLASH}]`,
      QMARK: WIN_NO_SLASH,
      STAR: `${WIN_NO_SLASH}*?`,
      DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
      NO_DOT: `(?!${DOT_LITERAL})`,
      NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
      NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
      START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
      END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
      SEP: "\\"
    };
    var POSIX_REGEX_SOURCE = {
      __proto__: null,
      alnum: "a-zA-Z0-9",
      alpha: "a-zA-Z",
      ascii: "\\x00-\\x7F",
      blank: " \\t",
      cntrl: "\\x00-\\x1F\\x7F",
      digit: "0-9",
      graph: "\\x21-\\x7E",
      lower: "a-z",
      print: "\\x20-\\x7E ",
      punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
      space: " \\t\\r\\n\\v\\f",
      upper: "A-Z",
      word: "A-Za-z0-9_",
      xdigit: "A-Fa-f0-9"
    };
    module.exports = {
      DEFAULT_MAX_EXTGLOB_RECURSION,
      MAX_LENGTH: 1024 * 64,
      POSIX_REGEX_SOURCE,
      // regular expressions
      REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
      REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
      REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
      REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
      REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
      REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
      // Replace globs with equivalent patterns to reduce parsing time.
      REPLACEMENTS: {
        __proto__: null,
        "***": "*",
        "**/**": "**",
        "**/**/**": "**"
      },
      // Digits
      CHAR_0: 48,
      /* 0 */
      CHAR_9: 57,
      /* 9 */
      // Alphabet chars.
      CHAR_UPPERCASE_A: 65,
      /* A */
      CHAR_LOWERCASE_A: 97,
      /* a */
      CHAR_UPPERCASE_Z: 90,
      /* Z */
      CHAR_LOWERCASE_Z: 122,
      /* z */
      CHAR_LEFT_PARENTHESES: 40,
      /* ( */
      CHAR_RIGHT_PARENTHESES: 41,
      /* ) */
      CHAR_ASTERISK: 42,
      /* * */
      // Non-alphabetic chars.
      CHAR_AMPERSAND: 38,
      /* & */
      CHAR_AT: 64,
      /* @ */
      CHAR_BACKWARD_SLASH: 92,
      /* \ */
      CHAR_CARRIAGE_RETURN: 13,
      /* \r */
      CHAR_CIRCUMFLEX_ACCENT: 94,
      /* ^ */
      CHAR_COLON: 58,
      /* : */
      CHAR_COMMA: 44,
      /* , */
      CHAR_DOT: 46,
      /* . */
      CHAR_DOUBLE_QUOTE: 34,
      /* " */
      CHAR_EQUAL: 61,
      /* = */
      CHAR_EXCLAMATION_MARK: 33,
      /* ! */
      CHAR_FORM_FEED: 12,
      /* \f */
      CHAR_FORWARD_SLASH: 47,
      /* / */
      CHAR_GRAVE_ACCENT: 96,
      /* ` */
      CHAR_HASH: 35,
      /* # */
      CHAR_HYPHEN_MINUS: 45,
      /* - */
      CHAR_LEFT_ANGLE_BRACKET: 60,
      /* < */
      CHAR_LEFT_CURLY_BRACE: 123,
      /* { */
      CHAR_LEFT_SQUARE_BRACKET: 91,
      /* [ */
      CHAR_LINE_FEED: 10,
      /* \n */
      CHAR_NO_BREAK_SPACE: 160,
      /* \u00A0 */
      CHAR_PERCENT: 37,
      /* % */
      CHAR_PLUS: 43,
      /* + */
      CHAR_QUESTION_MARK: 63,
      /* ? */
      CHAR_RIGHT_ANGLE_BRACKET: 62,
      /* > */
      CHAR_RIGHT_CURLY_BRACE: 125,
      /* } */
      CHAR_RIGHT_SQUARE_BRACKET: 93,
      /* ] */
      CHAR_SEMICOLON: 59,
      /* ; */
      CHAR_SINGLE_QUOTE: 39,
      /* ' */
      CHAR_SPACE: 32,
      /*   */
      CHAR_TAB: 9,
      /* \t */
      CHAR_UNDERSCORE: 95,
      /* _ */
      CHAR_VERTICAL_LINE: 124,
      /* | */
      CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
      /* \uFEFF */
      /**
       * Create EXTGLOB_CHARS
       */
      extglobChars(chars) {
        return {
          "!": { type: "negate", open: "(?:(?!(?:", close: `))${chars.STAR})` },
          "?": { type: "qmark", open: "(?:", close: ")?" },
          "+": { type: "plus", open: "(?:", close: ")+" },
          "*": { type: "star", open: "(?:", close: ")*" },
          "@": { type: "at", open: "(?:", close: ")" }
        };
      },
      /**
       * Create GLOB_CHARS
       */
      globChars(win32) {
        return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
      }
    };
  }
});

// node_modules/picomatch/lib/utils.js
var require_utils = __commonJS({
  "node_modules/picomatch/lib/utils.js"(exports) {
    "use strict";
    var {
      REGEX_BACKSLASH,
      REGEX_REMOVE_BACKSLASH,
      REGEX_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_GLOBAL
    } = require_constants();
    exports.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
    exports.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
    exports.isRegexChar = (str) => str.length === 1 && exports.hasRegexChars(str);
    exports.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
    exports.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
    exports.isWindows = () => {
      if (typeof navigator !== "undefined" && navigator.platform) {
        const platform = navigator.platform.toLowerCase();
        return platform === "win32" || platform === "windows";
      }
      if (typeof process !== "undefined" && process.platform) {
        return process.platform === "win32";
      }
      return false;
    };
    exports.removeBackslashes = (str) => {
      return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
        return match === "\\" ? "" : match;
      });
    };
    exports.escapeLast = (input, char, lastIdx) => {
      const idx = input.lastIndexOf(char, lastIdx);
      if (idx === -1) return input;
      if (input[idx - 1] === "\\") return exports.escapeLast(input, char, idx - 1);
      return `${input.slice(0, idx)}\\${input.slice(idx)}`;
    };
    exports.removePrefix = (input, state = {}) => {
      let output = input;
      if (output.startsWith("./")) {
        output = output.slice(2);
        state.prefix = "./";
      }
      return output;
    };
    exports.wrapOutput = (input, state = {}, options = {}) => {
      const prepend = options.contains ? "" : "^";
      const append = options.contains ? "" : "$";
      let output = `${prepend}(?:${input})${append}`;
      if (state.negated === true) {
        output = `(?:^(?!${output}).*$)`;
      }
      return output;
    };
    exports.basename = (path, { windows } = {}) => {
      const segs = path.split(windows ? /[\\/]/ : "/");
      const last = segs[segs.length - 1];
      if (last === "") {
        return segs[segs.length - 2];
      }
      return last;
    };
  }
});

// node_modules/picomatch/lib/scan.js
var require_scan = __commonJS({
  "node_modules/picomatch/lib/scan.js"(exports, module) {
    "use strict";
    var utils = require_utils();
    var {
      CHAR_ASTERISK,
      /* * */
      CHAR_AT,
      /* @ */
      CHAR_BACKWARD_SLASH,
      /* \ */
      CHAR_COMMA,
      /* , */
      CHAR_DOT,
      /* . */
      CHAR_EXCLAMATION_MARK,
      /* ! */
      CHAR_FORWARD_SLASH,
      /* / */
      CHAR_LEFT_CURLY_BRACE,
      /* { */
      CHAR_LEFT_PARENTHESES,
      /* ( */
      CHAR_LEFT_SQUARE_BRACKET,
      /* [ */
      CHAR_PLUS,
      /* + */
      CHAR_QUESTION_MARK,
      /* ? */
      CHAR_RIGHT_CURLY_BRACE,
      /* } */
      CHAR_RIGHT_PARENTHESES,
      /* ) */
      CHAR_RIGHT_SQUARE_BRACKET
      /* ] */
    } = require_constants();
    var isPathSeparator = (code) => {
      return code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH;
    };
    var depth = (token) => {
      if (token.isPrefix !== true) {
        token.depth = token.isGlobstar ? Infinity : 1;
      }
    };
    var scan = (input, options) => {
      const opts = options || {};
      const length = input.length - 1;
      const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
      const slashes = [];
      const tokens2 = [];
      const parts = [];
      let str = input;
      let index = -1;
      let start = 0;
      let lastIndex = 0;
      let isBrace = false;
      let isBracket = false;
      let isGlob = false;
      let isExtglob = false;
      let isGlobstar = false;
      let braceEscaped = false;
      let backslashes = false;
      let negated = false;
      let negatedExtglob = false;
      let finished = false;
      let braces = 0;
      let prev;
      let code;
      let token = { value: "", depth: 0, isGlob: false };
      const eos = () => index >= length;
      const peek = () => str.charCodeAt(index + 1);
      const advance = () => {
        prev = code;
        return str.charCodeAt(++index);
      };
      while (index < length) {
        code = advance();
        let next;
        if (code === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          code = advance();
          if (code === CHAR_LEFT_CURLY_BRACE) {
            braceEscaped = true;
          }
          continue;
        }
        if (braceEscaped === true || code === CHAR_LEFT_CURLY_BRACE) {
          braces++;
          while (eos() !== true && (code = advance())) {
            if (code === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (code === CHAR_LEFT_CURLY_BRACE) {
              braces++;
              continue;
            }
            if (braceEscaped !== true && code === CHAR_DOT && (code = advance()) === CHAR_DOT) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (braceEscaped !== true && code === CHAR_COMMA) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (code === CHAR_RIGHT_CURLY_BRACE) {
              braces--;
              if (braces === 0) {
                braceEscaped = false;
                isBrace = token.isBrace = true;
                finished = true;
                break;
              }
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_FORWARD_SLASH) {
          slashes.push(index);
          tokens2.push(token);
          token = { value: "", depth: 0, isGlob: false };
          if (finished === true) continue;
          if (prev === CHAR_DOT && index === start + 1) {
            start += 2;
            continue;
          }
          lastIndex = index + 1;
          continue;
        }
        if (opts.noext !== true) {
          const isExtglobChar = code === CHAR_PLUS || code === CHAR_AT || code === CHAR_ASTERISK || code === CHAR_QUESTION_MARK || code === CHAR_EXCLAMATION_MARK;
          if (isExtglobChar === true && peek() === CHAR_LEFT_PARENTHESES) {
            isGlob = token.isGlob = true;
            isExtglob = token.isExtglob = true;
            finished = true;
            if (code === CHAR_EXCLAMATION_MARK && index === start) {
              negatedExtglob = true;
            }
            if (scanToEnd === true) {
              let parens = 0;
              while (eos() !== true && (code = advance())) {
                if (code === CHAR_BACKWARD_SLASH) {
                  backslashes = token.backslashes = true;
                  advance();
                  continue;
                }
                if (code === CHAR_LEFT_PARENTHESES) {
                  parens++;
                  continue;
                }
                if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                  finished = true;
                  break;
                }
              }
              continue;
            }
            break;
          }
        }
        if (code === CHAR_ASTERISK) {
          if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_QUESTION_MARK) {
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_LEFT_SQUARE_BRACKET) {
          while (eos() !== true && (next = advance())) {
            if (next === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (next === CHAR_RIGHT_SQUARE_BRACKET) {
              isBracket = token.isBracket = true;
              isGlob = token.isGlob = true;
              finished = true;
              break;
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (opts.nonegate !== true && code === CHAR_EXCLAMATION_MARK && index === start) {
          negated = token.negated = true;
          start++;
          continue;
        }
        if (opts.noparen !== true && code === CHAR_LEFT_PARENTHESES) {
          isGlob = token.isGlob = true;
          if (scanToEnd === true) {
            let parens = 1;
            while (eos() !== true && (code = advance())) {
              if (code === CHAR_BACKWARD_SLASH) {
                backslashes = token.backslashes = true;
                advance();
                continue;
              }
              if (code === CHAR_LEFT_PARENTHESES) {
                parens++;
                continue;
              }
              if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                finished = true;
                break;
              }
            }
            continue;
          }
          break;
        }
        if (isGlob === true) {
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
      }
      if (opts.noext === true) {
        isExtglob = false;
        isGlob = false;
      }
      let base = str;
      let prefix = "";
      let glob = "";
      if (start > 0) {
        prefix = str.slice(0, start);
        str = str.slice(start);
        lastIndex -= start;
      }
      if (base && isGlob === true && lastIndex > 0) {
        base = str.slice(0, lastIndex);
        glob = str.slice(lastIndex);
      } else if (isGlob === true) {
        base = "";
        glob = str;
      } else {
        base = str;
      }
      if (base && base !== "" && base !== "/" && base !== str) {
        if (isPathSeparator(base.charCodeAt(base.length - 1))) {
          base = base.slice(0, -1);
        }
      }
      if (opts.unescape === true) {
        if (glob) glob = utils.removeBackslashes(glob);
        if (base && backslashes === true) {
          base = utils.removeBackslashes(base);
        }
      }
      const state = {
        prefix,
        input,
        start,
        base,
        glob,
        isBrace,
        isBracket,
        isGlob,
        isExtglob,
        isGlobstar,
        negated,
        negatedExtglob
      };
      if (opts.tokens === true) {
        state.maxDepth = 0;
        if (!isPathSeparator(code)) {
          tokens2.push(token);
        }
        state.tokens = tokens2;
      }
      if (opts.parts === true || opts.tokens === true) {
        let prevIndex;
        for (let idx = 0; idx < slashes.length; idx++) {
          const n2 = prevIndex !== void 0 ? prevIndex + 1 : start;
          const i = slashes[idx];
          const value2 = input.slice(n2, i);
          if (opts.tokens) {
            if (idx === 0 && start !== 0) {
              tokens2[idx].isPrefix = true;
              tokens2[idx].value = prefix;
            } else {
              tokens2[idx].value = value2;
            }
            depth(tokens2[idx]);
            state.maxDepth += tokens2[idx].depth;
          }
          if (i >= start) {
            parts.push(value2);
            prevIndex = i;
          }
        }
        const n = prevIndex !== void 0 ? prevIndex + 1 : start;
        const value = input.slice(n);
        parts.push(value);
        if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
          tokens2[tokens2.length - 1].value = value;
          depth(tokens2[tokens2.length - 1]);
          state.maxDepth += tokens2[tokens2.length - 1].depth;
        }
        state.slashes = slashes;
        state.parts = parts;
      }
      return state;
    };
    module.exports = scan;
  }
});

// node_modules/picomatch/lib/parse.js
var require_parse = __commonJS({
  "node_modules/picomatch/lib/parse.js"(exports, module) {
    "use strict";
    var constants2 = require_constants();
    var utils = require_utils();
    var {
      MAX_LENGTH,
      POSIX_REGEX_SOURCE,
      REGEX_NON_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_BACKREF,
      REPLACEMENTS
    } = constants2;
    var expandRange = (args, options) => {
      if (typeof options.expandRange === "function") {
        return options.expandRange(...args, options);
      }
      args.sort();
      const value = `[${args.join("-")}]`;
      try {
        new RegExp(value);
      } catch (ex) {
        return args.map((v) => utils.escapeRegex(v)).join("..");
      }
      return value;
    };
    var syntaxError = (type, char) => {
      return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
    };
    var splitTopLevel = (input) => {
      const parts = [];
      let bracket = 0;
      let paren = 0;
      let quote = 0;
      let value = "";
      let escaped = false;
      for (const ch of input) {
        if (escaped === true) {
          value += ch;
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          value += ch;
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote = quote === 1 ? 0 : 1;
          value += ch;
          continue;
        }
        if (quote === 0) {
          if (ch === "[") {
            bracket++;
          } else if (ch === "]" && bracket > 0) {
            bracket--;
          } else if (bracket === 0) {
            if (ch === "(") {
              paren++;
            } else if (ch === ")" && paren > 0) {
              paren--;
            } else if (ch === "|" && paren === 0) {
              parts.push(value);
              value = "";
              continue;
            }
          }
        }
        value += ch;
      }
      parts.push(value);
      return parts;
    };
    var isPlainBranch = (branch) => {
      let escaped = false;
      for (const ch of branch) {
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (/[?*+@!()[\]{}]/.test(ch)) {
          return false;
        }
      }
      return true;
    };
    var normalizeSimpleBranch = (branch) => {
      let value = branch.trim();
      let changed = true;
      while (changed === true) {
        changed = false;
        if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
          value = value.slice(2, -1);
          changed = true;
        }
      }
      if (!isPlainBranch(value)) {
        return;
      }
      return value.replace(/\\(.)/g, "$1");
    };
    var hasRepeatedCharPrefixOverlap = (branches) => {
      const values = branches.map(normalizeSimpleBranch).filter(Boolean);
      for (let i = 0; i < values.length; i++) {
        for (let j = i + 1; j < values.length; j++) {
          const a = values[i];
          const b = values[j];
          const char = a[0];
          if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) {
            continue;
          }
          if (a === b || a.startsWith(b) || b.startsWith(a)) {
            return true;
          }
        }
      }
      return false;
    };
    var parseRepeatedExtglob = (pattern, requireEnd = true) => {
      if (pattern[0] !== "+" && pattern[0] !== "*" || pattern[1] !== "(") {
        return;
      }
      let bracket = 0;
      let paren = 0;
      let quote = 0;
      let escaped = false;
      for (let i = 1; i < pattern.length; i++) {
        const ch = pattern[i];
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote = quote === 1 ? 0 : 1;
          continue;
        }
        if (quote === 1) {
          continue;
        }
        if (ch === "[") {
          bracket++;
          continue;
        }
        if (ch === "]" && bracket > 0) {
          bracket--;
          continue;
        }
        if (bracket > 0) {
          continue;
        }
        if (ch === "(") {
          paren++;
          continue;
        }
        if (ch === ")") {
          paren--;
          if (paren === 0) {
            if (requireEnd === true && i !== pattern.length - 1) {
              return;
            }
            return {
              type: pattern[0],
              body: pattern.slice(2, i),
              end: i
            };
          }
        }
      }
    };
    var buildCharClassStar = (chars) => {
      const source = chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map((ch) => utils.escapeRegex(ch)).join("")}]`;
      return `${source}*`;
    };
    var getStarExtglobSequenceChars = (pattern) => {
      let index = 0;
      const chars = [];
      while (index < pattern.length) {
        const match = parseRepeatedExtglob(pattern.slice(index), false);
        if (!match || match.type !== "*") {
          return;
        }
        const branches = splitTopLevel(match.body).map((branch2) => branch2.trim());
        if (branches.length !== 1) {
          return;
        }
        const branch = normalizeSimpleBranch(branches[0]);
        if (!branch || branch.length !== 1) {
          return;
        }
        chars.push(branch);
        index += match.end + 1;
      }
      if (chars.length < 1) {
        return;
      }
      return chars;
    };
    var repeatedExtglobRecursion = (pattern) => {
      let depth = 0;
      let value = pattern.trim();
      let match = parseRepeatedExtglob(value);
      while (match) {
        depth++;
        value = match.body.trim();
        match = parseRepeatedExtglob(value);
      }
      return depth;
    };
    var analyzeRepeatedExtglob = (body, options) => {
      if (options.maxExtglobRecursion === false) {
        return { risky: false };
      }
      const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants2.DEFAULT_MAX_EXTGLOB_RECURSION;
      const branches = splitTopLevel(body).map((branch) => branch.trim());
      if (branches.length > 1) {
        if (branches.some((branch) => branch === "") || branches.some((branch) => /^[*?]+$/.test(branch)) || hasRepeatedCharPrefixOverlap(branches)) {
          return { risky: true };
        }
      }
      const safeChars = [];
      let sawStarSequence = false;
      let combinable = true;
      for (const branch of branches) {
        const chars = getStarExtglobSequenceChars(branch);
        if (chars) {
          sawStarSequence = true;
          safeChars.push(...chars);
          continue;
        }
        const literal2 = normalizeSimpleBranch(branch);
        if (literal2 && literal2.length === 1) {
          safeChars.push(literal2);
          continue;
        }
        combinable = false;
        if (repeatedExtglobRecursion(branch) > max) {
          return { risky: true };
        }
      }
      if (sawStarSequence) {
        return combinable ? { risky: true, safeOutput: buildCharClassStar([...new Set(safeChars)]) } : { risky: true };
      }
      return { risky: false };
    };
    var parse2 = (input, options) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected a string");
      }
      input = REPLACEMENTS[input] || input;
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      let len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      const bos = { type: "bos", value: "", output: opts.prepend || "" };
      const tokens2 = [bos];
      const capture = opts.capture ? "" : "?:";
      const PLATFORM_CHARS = constants2.globChars(opts.windows);
      const EXTGLOB_CHARS = constants2.extglobChars(PLATFORM_CHARS);
      const {
        DOT_LITERAL,
        PLUS_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOT_SLASH,
        NO_DOTS_SLASH,
        QMARK,
        QMARK_NO_DOT,
        STAR,
        START_ANCHOR
      } = PLATFORM_CHARS;
      const globstar = (opts2) => {
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const nodot = opts.dot ? "" : NO_DOT;
      const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
      let star = opts.bash === true ? globstar(opts) : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      if (typeof opts.noext === "boolean") {
        opts.noextglob = opts.noext;
      }
      const state = {
        input,
        index: -1,
        start: 0,
        dot: opts.dot === true,
        consumed: "",
        output: "",
        prefix: "",
        backtrack: false,
        negated: false,
        brackets: 0,
        braces: 0,
        parens: 0,
        quotes: 0,
        globstar: false,
        tokens: tokens2
      };
      input = utils.removePrefix(input, state);
      len = input.length;
      const extglobs = [];
      const braces = [];
      const stack = [];
      let prev = bos;
      let value;
      const eos = () => state.index === len - 1;
      const peek = state.peek = (n = 1) => input[state.index + n];
      const advance = state.advance = () => input[++state.index] || "";
      const remaining = () => input.slice(state.index + 1);
      const consume = (value2 = "", num = 0) => {
        state.consumed += value2;
        state.index += num;
      };
      const append = (token) => {
        state.output += token.output != null ? token.output : token.value;
        consume(token.value);
      };
      const negate = () => {
        let count = 1;
        while (peek() === "!" && (peek(2) !== "(" || peek(3) === "?")) {
          advance();
          state.start++;
          count++;
        }
        if (count % 2 === 0) {
          return false;
        }
        state.negated = true;
        state.start++;
        return true;
      };
      const increment = (type) => {
        state[type]++;
        stack.push(type);
      };
      const decrement = (type) => {
        state[type]--;
        stack.pop();
      };
      const push = (tok) => {
        if (prev.type === "globstar") {
          const isBrace = state.braces > 0 && (tok.type === "comma" || tok.type === "brace");
          const isExtglob = tok.extglob === true || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
          if (tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob) {
            state.output = state.output.slice(0, -prev.output.length);
            prev.type = "star";
            prev.value = "*";
            prev.output = star;
            state.output += prev.output;
          }
        }
        if (extglobs.length && tok.type !== "paren") {
          extglobs[extglobs.length - 1].inner += tok.value;
        }
        if (tok.value || tok.output) append(tok);
        if (prev && prev.type === "text" && tok.type === "text") {
          prev.output = (prev.output || prev.value) + tok.value;
          prev.value += tok.value;
          return;
        }
        tok.prev = prev;
        tokens2.push(tok);
        prev = tok;
      };
      const extglobOpen = (type, value2) => {
        const token = { ...EXTGLOB_CHARS[value2], conditions: 1, inner: "" };
        token.prev = prev;
        token.parens = state.parens;
        token.output = state.output;
        token.startIndex = state.index;
        token.tokensIndex = tokens2.length;
        const output = (opts.capture ? "(" : "") + token.open;
        increment("parens");
        push({ type, value: value2, output: state.output ? "" : ONE_CHAR });
        push({ type: "paren", extglob: true, value: advance(), output });
        extglobs.push(token);
      };
      const extglobClose = (token) => {
        const literal2 = input.slice(token.startIndex, state.index + 1);
        const body = input.slice(token.startIndex + 2, state.index);
        const analysis = analyzeRepeatedExtglob(body, opts);
        if ((token.type === "plus" || token.type === "star") && analysis.risky) {
          const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
          const open = tokens2[token.tokensIndex];
          open.type = "text";
          open.value = literal2;
          open.output = safeOutput || utils.escapeRegex(literal2);
          for (let i = token.tokensIndex + 1; i < tokens2.length; i++) {
            tokens2[i].value = "";
            tokens2[i].output = "";
            delete tokens2[i].suffix;
          }
          state.output = token.output + open.output;
          state.backtrack = true;
          push({ type: "paren", extglob: true, value, output: "" });
          decrement("parens");
          return;
        }
        let output = token.close + (opts.capture ? ")" : "");
        let rest;
        if (token.type === "negate") {
          let extglobStar = star;
          if (token.inner && token.inner.length > 1 && token.inner.includes("/")) {
            extglobStar = globstar(opts);
          }
          if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
            output = token.close = `)$))${extglobStar}`;
          }
          if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
            const expression = parse2(rest, { ...options, fastpaths: false }).output;
            output = token.close = `)${expression})${extglobStar})`;
          }
          if (token.prev.type === "bos") {
            state.negatedExtglob = true;
          }
        }
        push({ type: "paren", extglob: true, value, output });
        decrement("parens");
      };
      if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
        let backslashes = false;
        let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => {
          if (first === "\\") {
            backslashes = true;
            return m;
          }
          if (first === "?") {
            if (esc) {
              return esc + first + (rest ? QMARK.repeat(rest.length) : "");
            }
            if (index === 0) {
              return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "");
            }
            return QMARK.repeat(chars.length);
          }
          if (first === ".") {
            return DOT_LITERAL.repeat(chars.length);
          }
          if (first === "*") {
            if (esc) {
              return esc + first + (rest ? star : "");
            }
            return star;
          }
          return esc ? m : `\\${m}`;
        });
        if (backslashes === true) {
          if (opts.unescape === true) {
            output = output.replace(/\\/g, "");
          } else {
            output = output.replace(/\\+/g, (m) => {
              return m.length % 2 === 0 ? "\\\\" : m ? "\\" : "";
            });
          }
        }
        if (output === input && opts.contains === true) {
          state.output = input;
          return state;
        }
        state.output = utils.wrapOutput(output, state, options);
        return state;
      }
      while (!eos()) {
        value = advance();
        if (value === "\0") {
          continue;
        }
        if (value === "\\") {
          const next = peek();
          if (next === "/" && opts.bash !== true) {
            continue;
          }
          if (next === "." || next === ";") {
            continue;
          }
          if (!next) {
            value += "\\";
            push({ type: "text", value });
            continue;
          }
          const match = /^\\+/.exec(remaining());
          let slashes = 0;
          if (match && match[0].length > 2) {
            slashes = match[0].length;
            state.index += slashes;
            if (slashes % 2 !== 0) {
              value += "\\";
            }
          }
          if (opts.unescape === true) {
            value = advance();
          } else {
            value += advance();
          }
          if (state.brackets === 0) {
            push({ type: "text", value });
            continue;
          }
        }
        if (state.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
          if (opts.posix !== false && value === ":") {
            const inner = prev.value.slice(1);
            if (inner.includes("[")) {
              prev.posix = true;
              if (inner.includes(":")) {
                const idx = prev.value.lastIndexOf("[");
                const pre = prev.value.slice(0, idx);
                const rest2 = prev.value.slice(idx + 2);
                const posix3 = POSIX_REGEX_SOURCE[rest2];
                if (posix3) {
                  prev.value = pre + posix3;
                  state.backtrack = true;
                  advance();
                  if (!bos.output && tokens2.indexOf(prev) === 1) {
                    bos.output = ONE_CHAR;
                  }
                  continue;
                }
              }
            }
          }
          if (value === "[" && peek() !== ":" || value === "-" && peek() === "]") {
            value = `\\${value}`;
          }
          if (value === "]" && (prev.value === "[" || prev.value === "[^")) {
            value = `\\${value}`;
          }
          if (opts.posix === true && value === "!" && prev.value === "[") {
            value = "^";
          }
          prev.value += value;
          append({ value });
          continue;
        }
        if (state.quotes === 1 && value !== '"') {
          value = utils.escapeRegex(value);
          prev.value += value;
          append({ value });
          continue;
        }
        if (value === '"') {
          state.quotes = state.quotes === 1 ? 0 : 1;
          if (opts.keepQuotes === true) {
            push({ type: "text", value });
          }
          continue;
        }
        if (value === "(") {
          increment("parens");
          push({ type: "paren", value });
          continue;
        }
        if (value === ")") {
          if (state.parens === 0 && opts.strictBrackets === true) {
            throw new SyntaxError(syntaxError("opening", "("));
          }
          const extglob = extglobs[extglobs.length - 1];
          if (extglob && state.parens === extglob.parens + 1) {
            extglobClose(extglobs.pop());
            continue;
          }
          push({ type: "paren", value, output: state.parens ? ")" : "\\)" });
          decrement("parens");
          continue;
        }
        if (value === "[") {
          if (opts.nobracket === true || !remaining().includes("]")) {
            if (opts.nobracket !== true && opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("closing", "]"));
            }
            value = `\\${value}`;
          } else {
            increment("brackets");
          }
          push({ type: "bracket", value });
          continue;
        }
        if (value === "]") {
          if (opts.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          if (state.brackets === 0) {
            if (opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("opening", "["));
            }
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          decrement("brackets");
          const prevValue = prev.value.slice(1);
          if (prev.posix !== true && prevValue[0] === "^" && !prevValue.includes("/")) {
            value = `/${value}`;
          }
          prev.value += value;
          append({ value });
          if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) {
            continue;
          }
          const escaped = utils.escapeRegex(prev.value);
          state.output = state.output.slice(0, -prev.value.length);
          if (opts.literalBrackets === true) {
            state.output += escaped;
            prev.value = escaped;
            continue;
          }
          prev.value = `(${capture}${escaped}|${prev.value})`;
          state.output += prev.value;
          continue;
        }
        if (value === "{" && opts.nobrace !== true) {
          increment("braces");
          const open = {
            type: "brace",
            value,
            output: "(",
            outputIndex: state.output.length,
            tokensIndex: state.tokens.length
          };
          braces.push(open);
          push(open);
          continue;
        }
        if (value === "}") {
          const brace = braces[braces.length - 1];
          if (opts.nobrace === true || !brace) {
            push({ type: "text", value, output: value });
            continue;
          }
          let output = ")";
          if (brace.dots === true) {
            const arr = tokens2.slice();
            const range = [];
            for (let i = arr.length - 1; i >= 0; i--) {
              tokens2.pop();
              if (arr[i].type === "brace") {
                break;
              }
              if (arr[i].type !== "dots") {
                range.unshift(arr[i].value);
              }
            }
            output = expandRange(range, opts);
            state.backtrack = true;
          }
          if (brace.comma !== true && brace.dots !== true) {
            const out = state.output.slice(0, brace.outputIndex);
            const toks = state.tokens.slice(brace.tokensIndex);
            brace.value = brace.output = "\\{";
            value = output = "\\}";
            state.output = out;
            for (const t of toks) {
              state.output += t.output || t.value;
            }
          }
          push({ type: "brace", value, output });
          decrement("braces");
          braces.pop();
          continue;
        }
        if (value === "|") {
          if (extglobs.length > 0) {
            extglobs[extglobs.length - 1].conditions++;
          }
          push({ type: "text", value });
          continue;
        }
        if (value === ",") {
          let output = value;
          const brace = braces[braces.length - 1];
          if (brace && stack[stack.length - 1] === "braces") {
            brace.comma = true;
            output = "|";
          }
          push({ type: "comma", value, output });
          continue;
        }
        if (value === "/") {
          if (prev.type === "dot" && state.index === state.start + 1) {
            state.start = state.index + 1;
            state.consumed = "";
            state.output = "";
            tokens2.pop();
            prev = bos;
            continue;
          }
          push({ type: "slash", value, output: SLASH_LITERAL });
          continue;
        }
        if (value === ".") {
          if (state.braces > 0 && prev.type === "dot") {
            if (prev.value === ".") prev.output = DOT_LITERAL;
            const brace = braces[braces.length - 1];
            prev.type = "dots";
            prev.output += value;
            prev.value += value;
            brace.dots = true;
            continue;
          }
          if (state.braces + state.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
            push({ type: "text", value, output: DOT_LITERAL });
            continue;
          }
          push({ type: "dot", value, output: DOT_LITERAL });
          continue;
        }
        if (value === "?") {
          const isGroup = prev && prev.value === "(";
          if (!isGroup && opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("qmark", value);
            continue;
          }
          if (prev && prev.type === "paren") {
            const next = peek();
            let output = value;
            if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) {
              output = `\\${value}`;
            }
            push({ type: "text", value, output });
            continue;
          }
          if (opts.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
            push({ type: "qmark", value, output: QMARK_NO_DOT });
            continue;
          }
          push({ type: "qmark", value, output: QMARK });
          continue;
        }
        if (value === "!") {
          if (opts.noextglob !== true && peek() === "(") {
            if (peek(2) !== "?" || !/[!=<:]/.test(peek(3))) {
              extglobOpen("negate", value);
              continue;
            }
          }
          if (opts.nonegate !== true && state.index === 0) {
            negate();
            continue;
          }
        }
        if (value === "+") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("plus", value);
            continue;
          }
          if (prev && prev.value === "(" || opts.regex === false) {
            push({ type: "plus", value, output: PLUS_LITERAL });
            continue;
          }
          if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state.parens > 0) {
            push({ type: "plus", value });
            continue;
          }
          push({ type: "plus", value: PLUS_LITERAL });
          continue;
        }
        if (value === "@") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            push({ type: "at", extglob: true, value, output: "" });
            continue;
          }
          push({ type: "text", value });
          continue;
        }
        if (value !== "*") {
          if (value === "$" || value === "^") {
            value = `\\${value}`;
          }
          const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
          if (match) {
            value += match[0];
            state.index += match[0].length;
          }
          push({ type: "text", value });
          continue;
        }
        if (prev && (prev.type === "globstar" || prev.star === true)) {
          prev.type = "star";
          prev.star = true;
          prev.value += value;
          prev.output = star;
          state.backtrack = true;
          state.globstar = true;
          consume(value);
          continue;
        }
        let rest = remaining();
        if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
          extglobOpen("star", value);
          continue;
        }
        if (prev.type === "star") {
          if (opts.noglobstar === true) {
            consume(value);
            continue;
          }
          const prior = prev.prev;
          const before = prior.prev;
          const isStart = prior.type === "slash" || prior.type === "bos";
          const afterStar = before && (before.type === "star" || before.type === "globstar");
          if (opts.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
            push({ type: "star", value, output: "" });
            continue;
          }
          const isBrace = state.braces > 0 && (prior.type === "comma" || prior.type === "brace");
          const isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
          if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
            push({ type: "star", value, output: "" });
            continue;
          }
          while (rest.slice(0, 3) === "/**") {
            const after = input[state.index + 4];
            if (after && after !== "/") {
              break;
            }
            rest = rest.slice(3);
            consume("/**", 3);
          }
          const isEnd = eos() || state.parens > 0 && rest === ")".repeat(state.parens) && !extglobs.some((extglob) => extglob.type === "negate");
          if (prior.type === "bos" && eos()) {
            prev.type = "globstar";
            prev.value += value;
            prev.output = globstar(opts);
            state.output = prev.output;
            state.globstar = true;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)");
            prev.value += value;
            state.globstar = true;
            state.output += prior.output + prev.output;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
            const end2 = rest[1] !== void 0 ? "|$" : "";
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end2})`;
            prev.value += value;
            state.output += prior.output + prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          if (prior.type === "bos" && rest[0] === "/") {
            prev.type = "globstar";
            prev.value += value;
            prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
            state.output = prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          state.output = state.output.slice(0, -prev.output.length);
          prev.type = "globstar";
          prev.output = globstar(opts);
          prev.value += value;
          state.output += prev.output;
          state.globstar = true;
          consume(value);
          continue;
        }
        const token = { type: "star", value, output: star };
        if (opts.bash === true) {
          token.output = ".*?";
          if (prev.type === "bos" || prev.type === "slash") {
            token.output = nodot + token.output;
          }
          push(token);
          continue;
        }
        if (prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === true) {
          token.output = value;
          push(token);
          continue;
        }
        if (state.index === state.start || prev.type === "slash" || prev.type === "dot") {
          if (prev.type === "dot") {
            state.output += NO_DOT_SLASH;
            prev.output += NO_DOT_SLASH;
          } else if (opts.dot === true) {
            state.output += NO_DOTS_SLASH;
            prev.output += NO_DOTS_SLASH;
          } else {
            state.output += nodot;
            prev.output += nodot;
          }
          if (peek() !== "*") {
            state.output += ONE_CHAR;
            prev.output += ONE_CHAR;
          }
        }
        push(token);
      }
      while (state.brackets > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
        state.output = utils.escapeLast(state.output, "[");
        decrement("brackets");
      }
      while (state.parens > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", ")"));
        state.output = utils.escapeLast(state.output, "(");
        decrement("parens");
      }
      while (state.braces > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "}"));
        state.output = utils.escapeLast(state.output, "{");
        decrement("braces");
      }
      if (opts.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) {
        push({ type: "maybe_slash", value: "", output: `${SLASH_LITERAL}?` });
      }
      if (state.backtrack === true) {
        state.output = "";
        for (const token of state.tokens) {
          state.output += token.output != null ? token.output : token.value;
          if (token.suffix) {
            state.output += token.suffix;
          }
        }
      }
      return state;
    };
    parse2.fastpaths = (input, options) => {
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      const len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      input = REPLACEMENTS[input] || input;
      const {
        DOT_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOTS,
        NO_DOTS_SLASH,
        STAR,
        START_ANCHOR
      } = constants2.globChars(opts.windows);
      const nodot = opts.dot ? NO_DOTS : NO_DOT;
      const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
      const capture = opts.capture ? "" : "?:";
      const state = { negated: false, prefix: "" };
      let star = opts.bash === true ? ".*?" : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      const globstar = (opts2) => {
        if (opts2.noglobstar === true) return star;
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const create = (str) => {
        switch (str) {
          case "*":
            return `${nodot}${ONE_CHAR}${star}`;
          case ".*":
            return `${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*.*":
            return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*/*":
            return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
          case "**":
            return nodot + globstar(opts);
          case "**/*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
          case "**/*.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "**/.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
          default: {
            const match = /^(.*?)\.(\w+)$/.exec(str);
            if (!match) return;
            const source2 = create(match[1]);
            if (!source2) return;
            return source2 + DOT_LITERAL + match[2];
          }
        }
      };
      const output = utils.removePrefix(input, state);
      let source = create(output);
      if (source && opts.strictSlashes !== true) {
        source += `${SLASH_LITERAL}?`;
      }
      return source;
    };
    module.exports = parse2;
  }
});

// node_modules/picomatch/lib/picomatch.js
var require_picomatch = __commonJS({
  "node_modules/picomatch/lib/picomatch.js"(exports, module) {
    "use strict";
    var scan = require_scan();
    var parse2 = require_parse();
    var utils = require_utils();
    var constants2 = require_constants();
    var isObject = (val) => val && typeof val === "object" && !Array.isArray(val);
    var picomatch = (glob, options, returnState = false) => {
      if (Array.isArray(glob)) {
        const fns = glob.map((input) => picomatch(input, options, returnState));
        const arrayMatcher = (str) => {
          for (const isMatch of fns) {
            const state2 = isMatch(str);
            if (state2) return state2;
          }
          return false;
        };
        return arrayMatcher;
      }
      const isState = isObject(glob) && glob.tokens && glob.input;
      if (glob === "" || typeof glob !== "string" && !isState) {
        throw new TypeError("Expected pattern to be a non-empty string");
      }
      const opts = options || {};
      const posix3 = opts.windows;
      const regex = isState ? picomatch.compileRe(glob, options) : picomatch.makeRe(glob, options, false, true);
      const state = regex.state;
      delete regex.state;
      let isIgnored = () => false;
      if (opts.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch(opts.ignore, ignoreOpts, returnState);
      }
      const matcher = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch.test(input, regex, options, { glob, posix: posix3 });
        const result = { glob, state, regex, posix: posix3, input, output, match, isMatch };
        if (typeof opts.onResult === "function") {
          opts.onResult(result);
        }
        if (isMatch === false) {
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (isIgnored(input)) {
          if (typeof opts.onIgnore === "function") {
            opts.onIgnore(result);
          }
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (typeof opts.onMatch === "function") {
          opts.onMatch(result);
        }
        return returnObject ? result : true;
      };
      if (returnState) {
        matcher.state = state;
      }
      return matcher;
    };
    picomatch.test = (input, regex, options, { glob, posix: posix3 } = {}) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected input to be a string");
      }
      if (input === "") {
        return { isMatch: false, output: "" };
      }
      const opts = options || {};
      const format = opts.format || (posix3 ? utils.toPosixSlashes : null);
      let match = input === glob;
      let output = match && format ? format(input) : input;
      if (match === false) {
        output = format ? format(input) : input;
        match = output === glob;
      }
      if (match === false || opts.capture === true) {
        if (opts.matchBase === true || opts.basename === true) {
          match = picomatch.matchBase(input, regex, options, posix3);
        } else {
          match = regex.exec(output);
        }
      }
      return { isMatch: Boolean(match), match, output };
    };
    picomatch.matchBase = (input, glob, options, posix3 = options && options.windows) => {
      const regex = glob instanceof RegExp ? glob : picomatch.makeRe(glob, options);
      return regex.test(utils.basename(input, { windows: posix3 }));
    };
    picomatch.isMatch = (str, patterns, options) => picomatch(patterns, options)(str);
    picomatch.parse = (pattern, options) => {
      if (Array.isArray(pattern)) return pattern.map((p) => picomatch.parse(p, options));
      return parse2(pattern, { ...options, fastpaths: false });
    };
    picomatch.scan = (input, options) => scan(input, options);
    picomatch.compileRe = (state, options, returnOutput = false, returnState = false) => {
      if (returnOutput === true) {
        return state.output;
      }
      const opts = options || {};
      const prepend = opts.contains ? "" : "^";
      const append = opts.contains ? "" : "$";
      let source = `${prepend}(?:${state.output})${append}`;
      if (state && state.negated === true) {
        source = `^(?!${source}).*$`;
      }
      const regex = picomatch.toRegex(source, options);
      if (returnState === true) {
        regex.state = state;
      }
      return regex;
    };
    picomatch.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
      if (!input || typeof input !== "string") {
        throw new TypeError("Expected a non-empty string");
      }
      let parsed = { negated: false, fastpaths: true };
      if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) {
        parsed.output = parse2.fastpaths(input, options);
      }
      if (!parsed.output) {
        parsed = parse2(input, options);
      }
      return picomatch.compileRe(parsed, options, returnOutput, returnState);
    };
    picomatch.toRegex = (source, options) => {
      try {
        const opts = options || {};
        return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
      } catch (err) {
        if (options && options.debug === true) throw err;
        return /$^/;
      }
    };
    picomatch.constants = constants2;
    module.exports = picomatch;
  }
});

// node_modules/picomatch/index.js
var require_picomatch2 = __commonJS({
  "node_modules/picomatch/index.js"(exports, module) {
    "use strict";
    var pico = require_picomatch();
    var utils = require_utils();
    function picomatch(glob, options, returnState = false) {
      if (options && (options.windows === null || options.windows === void 0)) {
        options = { ...options, windows: utils.isWindows() };
      }
      return pico(glob, options, returnState);
    }
    Object.assign(picomatch, pico);
    module.exports = picomatch;
  }
});

// src/agents/backends/acp.ts
var load = () => import("./lazy-agents-backends-acp-session.js");
var acp = {
  binary: "",
  variables: [],
  keys: [],
  takes: ["mcp_servers"],
  undetected: true,
  load,
  launch: async (invocation) => (await load()).acpSession(invocation)
};

// src/agents/mcp/forms.ts
var START_SECONDS = 120;
function byName(servers, describe) {
  return Object.fromEntries(servers.map((server) => [server.name, describe(server)]));
}
function usualForm({ name: _, ...server }) {
  return { type: "url" in server ? "http" : "stdio", ...server };
}

// src/agents/backends/claude-stream.ts
var usageSchema = object({
  input_tokens: tokens,
  cache_creation_input_tokens: tokens,
  cache_read_input_tokens: tokens,
  output_tokens: tokens
}).transform((usage) => ({
  inputTokens: usage.input_tokens + usage.cache_creation_input_tokens + usage.cache_read_input_tokens,
  cachedTokens: usage.cache_read_input_tokens,
  cacheWriteTokens: usage.cache_creation_input_tokens,
  outputTokens: usage.output_tokens,
  costUsd: void 0
}));
var block = object({
  type: string(),
  text: string().optional(),
  name: string().optional(),
  input: unknown().optional(),
  content: unknown().optional(),
  is_error: boolean().nullish()
});
var messageSchema = object({
  type: _enum(["assistant", "user"]),
  message: object({
    id: string().optional(),
    model: string().optional(),
    content: array(block),
    usage: usageSchema.optional()
  }),
  parent_tool_use_id: string().nullish(),
  error: string().nullish()
});
var resultSchema = object({
  type: literal("result"),
  subtype: string().default("success"),
  is_error: boolean().default(false),
  result: string().nullish(),
  error: string().nullish(),
  errors: array(string()).catch([]),
  api_error_status: number().nullish(),
  stop_reason: string().nullish(),
  total_cost_usd: number().optional(),
  usage: usageSchema.optional(),
  permission_denials: array(object({ tool_name: string() })).catch([])
});
var systemSchema = object({
  type: literal("system"),
  subtype: _enum(["init", "api_retry"]),
  apiKeySource: string().optional(),
  error: string().nullish(),
  error_status: number().nullish(),
  retry_delay_ms: tokens
});
var lineSchema = discriminatedUnion("type", [
  messageSchema,
  resultSchema,
  systemSchema,
  object({
    type: literal("rate_limit_event"),
    rate_limit_info: object({ status: literal("rejected"), resetsAt: number() })
  })
]);
var STATUS_OF = /* @__PURE__ */ new Map([
  ["authentication_failed", 401],
  ["billing_error", 402],
  ["rate_limit", 429],
  ["server_error", 500]
]);
var PATIENCE_MS = 18e4;
function claudeStream() {
  let total = NO_TOKENS;
  let latest = { id: "", before: total };
  let status;
  let resetAt;
  let hasNoKey = false;
  let faults = { count: 0, waitedMs: 0 };
  const retrying = ({ error, error_status, retry_delay_ms }) => {
    faults = { count: faults.count + 1, waitedMs: faults.waitedMs + retry_delay_ms };
    const isLong = retry_delay_ms > LONGEST_WAIT_SECONDS * 1e3;
    const until = resetAt ?? (isLong ? Date.now() + retry_delay_ms : void 0);
    const message = `${error_status ?? "No answer"} (${error})`;
    const ending2 = classifyError(message, { status: error_status ?? 503, resetAt: until });
    const isHopeless = isLong || faults.waitedMs > PATIENCE_MS || ending2.kind === "auth" && faults.count > 1;
    return isHopeless ? [{ type: "end", ending: ending2, stop: "now" }] : [];
  };
  const ending = (result) => {
    if (result.subtype === "error_max_budget_usd") return { kind: "aborted" };
    const stopped = result.api_error_status ? void 0 : classifyStop(result.stop_reason);
    if (stopped) return stopped;
    if (!result.is_error && result.subtype === "success") return { kind: "finished" };
    const message = result.result || result.error || result.errors.join("\n") || result.subtype;
    return classifyError(message, { status: result.api_error_status ?? status, resetAt });
  };
  return {
    isOnSubscription: () => hasNoKey,
    read: jsonLines(lineSchema, (line) => {
      if (line.type === "system" && line.subtype === "api_retry") return retrying(line);
      if (line.type === "system") {
        hasNoKey = line.apiKeySource === "none";
        return [];
      }
      if (line.type === "rate_limit_event") {
        resetAt = line.rate_limit_info.resetsAt * 1e3;
        return [];
      }
      if (line.type === "result") {
        const most = (key) => Math.max(total[key], line.usage?.[key] ?? 0);
        const counts = { inputTokens: most("inputTokens"), outputTokens: most("outputTokens") };
        total = { ...total, ...counts, costUsd: line.total_cost_usd, partlyPriced: void 0 };
        const refusals = line.permission_denials.map(({ tool_name }) => {
          return {
            type: "tool_result",
            output: `Permission to use ${tool_name} was refused.`,
            failed: true,
            refused: true
          };
        });
        return [...refusals, { type: "usage", usage: total }, lastLine(ending(line))];
      }
      const { id = "", usage, model } = line.message;
      if (line.type === "assistant") status = STATUS_OF.get(line.error ?? "");
      if (!usage || model === "<synthetic>") return eventsOf(line);
      faults = { count: 0, waitedMs: 0 };
      if (id === "" || id !== latest.id) latest = { id, before: total };
      total = addUsage(latest.before, { ...usage, model });
      return [...eventsOf(line), { type: "usage", usage: total }];
    })
  };
}
function eventsOf(line) {
  const speaks = line.type === "assistant" && !line.parent_tool_use_id && line.message.model !== "<synthetic>";
  return line.message.content.flatMap((part) => {
    if (part.type === "text") return speaks ? [{ type: "text", text: part.text ?? "" }] : [];
    if (part.type === "tool_use") return [{ type: "tool_call", name: part.name ?? "", input: asText(part.input) }];
    if (part.type !== "tool_result") return [];
    return [{ type: "tool_result", output: asText(part.content), failed: part.is_error === true }];
  });
}

// src/agents/backends/amp.ts
var amp = {
  binary: "amp",
  variables: ["AMP_API_KEY", "AMP_URL", "AMP_SETTINGS_FILE"],
  keys: ["AMP_API_KEY"],
  npm: { name: "@ampcode/cli", version: "0.0.1790142911-g7618fb", postinstall: "install.cjs" },
  home: { folder: ".local/share/amp", settings: [], logins: ["secrets.json"] },
  hosts: ["ampcode.com", "*.ampcode.com"],
  takes: ["mcp_servers"],
  hides: {
    config: [".amp"],
    instructions: ["AGENTS.md", "AGENT.md", "CLAUDE.md", ".agents", ".claude/skills"],
    until: /"type":\s*"assistant"/
  },
  async launch({ cli, prompt, disallowedTools, variables, servers, writeFile: writeFile2 }) {
    const settings = {
      "amp.dangerouslyAllowAll": true,
      "amp.updates.mode": "disabled",
      "amp.tools.disable": toolNames(disallowedTools, {
        bash: "Bash",
        edit: "edit_file",
        write: "create_file",
        read: "Read"
      })
    };
    const file = variables.AMP_SETTINGS_FILE ?? await writeFile2("amp.json", JSON.stringify(settings));
    return {
      // Amp picks the model itself, by mode.
      args: [
        "--stream-json",
        "--no-ide",
        "--settings-file",
        file,
        ...servers.length > 0 ? [
          "--mcp-config",
          await writeFile2("mcp/amp.json", JSON.stringify(byName(servers, ({ name: _, ...server }) => server)))
        ] : [],
        ...option("--mode", cli.model),
        ...cli.args ?? [],
        "--execute"
      ],
      input: wholePrompt(prompt),
      read: claudeStream().read
    };
  }
};

// src/agents/credentials/clouds.ts
var BEDROCK = {
  name: "Amazon Bedrock",
  variables: [
    "AWS_REGION",
    "AWS_DEFAULT_REGION",
    "AWS_PROFILE",
    "AWS_ACCESS_KEY_ID",
    "AWS_SECRET_ACCESS_KEY",
    "AWS_SESSION_TOKEN",
    "AWS_BEARER_TOKEN_BEDROCK",
    "AWS_ROLE_ARN",
    "AWS_ROLE_SESSION_NAME",
    "AWS_CA_BUNDLE",
    "AWS_ENDPOINT_URL_BEDROCK_RUNTIME"
  ],
  files: {
    AWS_CONFIG_FILE: ".aws/config",
    AWS_SHARED_CREDENTIALS_FILE: ".aws/credentials",
    AWS_WEB_IDENTITY_TOKEN_FILE: ".aws/web-identity-token"
  },
  hosts({ AWS_REGION, AWS_DEFAULT_REGION }) {
    const region = AWS_REGION || AWS_DEFAULT_REGION || "us-east-1";
    return ["bedrock", "bedrock-runtime", "sts"].map((service) => `${service}.${region}.amazonaws.com`);
  }
};
var VERTEX = {
  name: "Vertex AI",
  variables: [
    "GOOGLE_CLOUD_PROJECT",
    "GOOGLE_CLOUD_LOCATION",
    "GCLOUD_PROJECT",
    "CLOUD_ML_REGION",
    "ANTHROPIC_VERTEX_PROJECT_ID",
    "VERTEX_LOCATION",
    "GOOGLE_VERTEX_BASE_URL"
  ],
  files: { GOOGLE_APPLICATION_CREDENTIALS: ".config/gcloud/application_default_credentials.json" },
  hosts({ CLOUD_ML_REGION, GOOGLE_CLOUD_LOCATION, VERTEX_LOCATION }) {
    const regional = [CLOUD_ML_REGION, GOOGLE_CLOUD_LOCATION, VERTEX_LOCATION].flatMap(
      (region) => region ? `${region}-aiplatform` : []
    );
    return ["aiplatform", ...regional, "oauth2", "sts", "iamcredentials"].map((name) => `${name}.googleapis.com`);
  }
};
var AZURE = {
  name: "Microsoft Foundry",
  variables: [
    "ANTHROPIC_FOUNDRY_RESOURCE",
    "ANTHROPIC_FOUNDRY_BASE_URL",
    "ANTHROPIC_FOUNDRY_API_KEY",
    "AZURE_TENANT_ID",
    "AZURE_CLIENT_ID",
    "AZURE_CLIENT_SECRET"
  ],
  files: {},
  hosts: ({ ANTHROPIC_FOUNDRY_RESOURCE: resource }) => [
    "login.microsoftonline.com",
    ...resource ? [`${resource}.services.ai.azure.com`] : []
  ]
};
var SWITCHES = [
  ["claude", "CLAUDE_CODE_USE_BEDROCK", BEDROCK],
  ["claude", "CLAUDE_CODE_USE_VERTEX", VERTEX],
  ["claude", "CLAUDE_CODE_USE_FOUNDRY", AZURE],
  ["gemini", "GOOGLE_GENAI_USE_VERTEXAI", VERTEX]
];
function cloudOf({ backend, model = "" }, environment) {
  if (backend === "opencode" || backend === "pi") {
    if (model.startsWith("amazon-bedrock/")) return BEDROCK;
    if (model.startsWith("google-vertex")) return VERTEX;
  }
  const isOn = (name) => /^(1|true|yes|on)$/i.test(environment[name]?.trim() ?? "");
  return SWITCHES.find(([owner2, name]) => owner2 === backend && isOn(name))?.[2];
}
function usesVertex(environment) {
  return cloudOf({ backend: "gemini" }, environment) !== void 0;
}

// src/agents/backends/claude.ts
var KEYS = ["ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN", "ANTHROPIC_AUTH_TOKEN"];
var TOOLS = "Agent Bash Edit Glob Grep NotebookEdit Read Skill Task TodoWrite WebFetch WebSearch Write".split(" ");
var TOOL_NAMES = Object.fromEntries(TOOLS.map((name) => [name.toLowerCase(), name]));
var ROUTING = [
  "ANTHROPIC_BASE_URL",
  "ANTHROPIC_CUSTOM_HEADERS",
  "ANTHROPIC_BETAS",
  "CLAUDE_CODE_DISABLE_EXPERIMENTAL_BETAS",
  "DISABLE_PROMPT_CACHING",
  "API_TIMEOUT_MS",
  ...["BEDROCK", "VERTEX", "FOUNDRY"].flatMap((cloud) => [
    `CLAUDE_CODE_USE_${cloud}`,
    `CLAUDE_CODE_SKIP_${cloud}_AUTH`,
    `ANTHROPIC_${cloud}_BASE_URL`
  ])
];
var MODELS = [
  "ANTHROPIC_MODEL",
  "ANTHROPIC_SMALL_FAST_MODEL",
  "CLAUDE_CODE_SUBAGENT_MODEL",
  "CLAUDE_CODE_MAX_OUTPUT_TOKENS",
  "MAX_THINKING_TOKENS",
  ...["FABLE", "OPUS", "SONNET", "HAIKU"].map((family) => `ANTHROPIC_DEFAULT_${family}_MODEL`)
];
var claude = {
  binary: "claude",
  variables: [...KEYS, ...ROUTING, ...MODELS, "CLAUDE_CONFIG_DIR"],
  keys: KEYS,
  keyOrder: ["ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN"],
  hosts: ["api.anthropic.com", "claude.ai", "platform.claude.com", "console.anthropic.com"],
  telemetry: ["statsig.anthropic.com", "*.datadoghq.com", "*.sentry.io"],
  takes: ["effort", "mcp_servers"],
  reportsOnInterrupt: true,
  npm: { name: "@anthropic-ai/claude-code", version: "2.1.358", postinstall: "install.cjs" },
  home: {
    folder: ".claude",
    variable: "CLAUDE_CONFIG_DIR",
    settings: ["settings.json"],
    logins: [".credentials.json"]
  },
  async launch(invocation) {
    const { cli, prompt, disallowedTools, budgetUsd, variables, servers, instructions, writeFile: writeFile2 } = invocation;
    const mcpConfig = JSON.stringify({ mcpServers: byName(servers, usualForm) });
    const stream = claudeStream();
    const hasOwnPrice = Object.keys(cli.prices ?? {}).some((key) => key.includes("claude") || key === cli.model);
    return {
      args: [
        ...["-p", "--output-format", "stream-json", "--verbose", "--no-session-persistence"],
        ...permissions(invocation),
        ...cli.args?.some((arg) => /^--tools(=|$)/.test(arg)) ? [] : ["--tools", toolsFor(invocation).join()],
        ...cli.allow_project_config ? [] : ["--setting-sources", "user", "--strict-mcp-config"],
        ...servers.length > 0 ? ["--mcp-config", await writeFile2("mcp/claude.json", mcpConfig)] : [],
        ...option("--plugin-dir", instructions?.plugin?.folder),
        ...["--append-system-prompt-file", await writeFile2("hat.md", prompt.hat)],
        ...option("--model", cli.model),
        ...option("--effort", cli.effort),
        ...option("--agent", cli.agent),
        // It stops itself by its own prices, which the user may have overridden.
        ...option("--max-budget-usd", hasOwnPrice ? void 0 : budgetUsd),
        ...option("--disallowedTools", toolNames(disallowedTools, TOOL_NAMES).join()),
        ...cli.args ?? []
      ],
      input: promptWithoutHat(prompt),
      env: {
        DISABLE_AUTOUPDATER: "1",
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
        CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1",
        // It would wait for a server that never ends. The shell's own `&` still works.
        CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
        CLAUDE_CODE_DISABLE_BUNDLED_SKILLS: "1",
        // It would paste in whatever file an `@word` in the task names.
        CLAUDE_CODE_DISABLE_FILE_MENTIONS: "1",
        MCP_TIMEOUT: String(START_SECONDS * 1e3),
        // Without this it gives up on an overloaded service after three tries. The stream's reader limits the waiting.
        ...variables.CLAUDE_CODE_MAX_RETRIES === void 0 && { CLAUDE_CODE_RETRY_WATCHDOG: "1" },
        ...cli.allow_project_config && { CLAUDE_CODE_DISABLE_CLAUDE_MDS: "1" },
        // It refuses to bypass permissions for root, which many runners are, unless told that it is confined.
        ...invocation.isSandboxed && { IS_SANDBOX: "1" }
      },
      read: stream.read,
      // With a gateway's token or a cloud's credentials it has no API key either.
      isOnSubscription: variables.ANTHROPIC_AUTH_TOKEN || cloudOf(cli, variables) ? void 0 : stream.isOnSubscription
    };
  }
};
function permissions({ isSandboxed, temporary, servers }) {
  if (isSandboxed) return ["--permission-mode", "bypassPermissions"];
  const allowed = ["Bash", "Read", "Skill", "WebFetch", "WebSearch", ...servers.map(({ name }) => `mcp__${name}`)];
  return ["--permission-mode", "acceptEdits", "--allowedTools", allowed.join(), "--add-dir", temporary];
}
function toolsFor({ cli, instructions }) {
  const { hasSkills, hasSubagents } = instructions?.plugin ?? {};
  return [
    ...["Bash", "Read", "Edit", "Write", "WebFetch", "WebSearch"],
    ...hasSkills || cli.allow_project_config ? ["Skill"] : [],
    ...hasSubagents || cli.allow_project_config || cli.agent ? ["Agent"] : []
  ];
}

// src/agents/backends/codex.ts
import { readFile } from "node:fs/promises";
import { join } from "node:path";
var KEYS2 = ["OPENAI_API_KEY", "CODEX_API_KEY"];
var DEFAULT_MODEL = "gpt-6.3-astra";
var itemSchema = looseObject({ type: string(), status: string().optional() });
var lineSchema2 = discriminatedUnion("type", [
  object({ type: _enum(["item.started", "item.completed"]), item: itemSchema }),
  object({
    type: literal("turn.completed"),
    usage: object({ input_tokens: tokens, cached_input_tokens: tokens, output_tokens: tokens }).optional()
  }),
  // Lines of type `error` include notices of retries, so only this one is final.
  object({ type: literal("turn.failed"), error: object({ message: string() }) })
]);
var codex = {
  binary: "codex",
  variables: [...KEYS2, "OPENAI_BASE_URL", "OPENAI_ORGANIZATION", "OPENAI_PROJECT", "CODEX_HOME"],
  keys: KEYS2,
  keyOrder: ["CODEX_API_KEY", "OPENAI_API_KEY"],
  hosts: ["api.openai.com", "auth.openai.com", "chatgpt.com"],
  telemetry: ["ab.chatgpt.com"],
  takes: ["effort", "mcp_servers"],
  npm: { name: "@openai/codex", version: "0.177.3" },
  home: {
    folder: ".codex",
    variable: "CODEX_HOME",
    settings: ["config.toml"],
    logins: ["auth.json"],
    subscription: { file: "auth.json", holds: /"tokens":\s*\{/ }
  },
  // It would load its config in a folder that its user has trusted before.
  hides: { config: [".codex"], instructions: [".agents/skills", ".codex/skills"], until: /"type":"turn\.started"/ },
  async launch(invocation) {
    const { cli, prompt, variables, servers } = invocation;
    const model = await modelOf(invocation);
    const key = variables.CODEX_API_KEY ?? variables.OPENAI_API_KEY;
    const hat = `developer_instructions=${JSON.stringify(prompt.hat)}`;
    const url = key && variables.OPENAI_BASE_URL;
    const headers = '{OpenAI-Organization="OPENAI_ORGANIZATION",OpenAI-Project="OPENAI_PROJECT"}';
    const gateway = `model_providers.ralph={name="ralph",base_url=${JSON.stringify(url)},env_key="CODEX_API_KEY",env_http_headers=${headers}}`;
    const settings = [
      // A login shell would take PATH from /etc/profile, and lose the job's toolchain.
      "allow_login_shell=false",
      // AGENTS.md comes in the prompt, from the default branch.
      "project_doc_max_bytes=0",
      // It would fetch their catalogue from GitHub at each start.
      ...cli.allow_project_config ? [] : ["features.plugins=false"],
      ...url ? [gateway, 'model_provider="ralph"'] : [],
      ...fitsArgument(hat) ? [hat] : [],
      ...cli.effort ? [`model_reasoning_effort="${cli.effort === "max" ? "xhigh" : cli.effort}"`] : [],
      ...servers.map(serverSetting)
    ];
    return {
      args: [
        ...["exec", "--json", "--ephemeral", "--dangerously-bypass-approvals-and-sandbox"],
        ...cli.allow_project_config ? ["--trust", "--dangerously-bypass-hook-trust"] : [],
        ...settings.flatMap((setting) => ["-c", setting]),
        ...option("--model", cli.model),
        // ralph-orchestrator's presets pass these, and Codex refuses them beside the flag above.
        ...(cli.args ?? []).filter(
          (arg) => !["--yolo", "--full-auto", "--dangerously-bypass-approvals-and-sandbox"].includes(arg)
        )
      ],
      input: fitsArgument(hat) ? promptWithoutHat(prompt) : wholePrompt(prompt),
      env: {
        ...key && { CODEX_API_KEY: key },
        ...Object.fromEntries(servers.flatMap(headersOf).map(({ variable, value }) => [variable, value]))
      },
      read: jsonLines(lineSchema2, (line) => eventsOf2(line, model))
    };
  }
};
async function modelOf({ cli, variables, environment }) {
  const home = variables.CODEX_HOME ?? join(environment.HOME ?? "", ".codex");
  const [settings = ""] = (await readFile(join(home, "config.toml"), "utf8").catch(() => "")).split(/^\s*\[/m, 1);
  const inArguments = /(?:^| )(?:-m |--model[ =]|model="?)([^\s"]+)/.exec(cli.args?.join(" ") ?? "")?.[1];
  return inArguments ?? cli.model ?? /^model\s*=\s*["']([^"']+)/m.exec(settings)?.[1] ?? DEFAULT_MODEL;
}
function serverSetting(server, index) {
  const headers = headersOf(server, index).map(({ header, variable }) => `${JSON.stringify(header)}="${variable}"`);
  const place = "url" in server ? `url=${JSON.stringify(server.url)},env_http_headers={${headers.join()}}` : `command=${JSON.stringify(server.command)},args=${JSON.stringify(server.args)}`;
  return `mcp_servers.${server.name}={${place},required=true,startup_timeout_sec=${START_SECONDS}}`;
}
function headersOf(server, index) {
  const headers = Object.entries("url" in server ? server.headers : {});
  return headers.map(([header, value], place) => ({ header, variable: `RALPH_MCP_${index}_${place}`, value }));
}
function eventsOf2(line, model) {
  if (line.type === "turn.failed") return [lastLine(classifyError(line.error.message))];
  if (line.type === "turn.completed") {
    if (!line.usage) return [lastLine()];
    const { input_tokens, cached_input_tokens, output_tokens } = line.usage;
    const usage = { inputTokens: input_tokens, cachedTokens: cached_input_tokens, outputTokens: output_tokens };
    return [{ type: "usage", usage: { ...usage, model, costUsd: void 0 } }, lastLine()];
  }
  const { item } = line;
  const started = line.type === "item.started";
  if (item.type === "agent_message") return started ? [] : [{ type: "text", text: asText(item.text) }];
  if (!["command_execution", "file_change", "mcp_tool_call", "web_search"].includes(item.type)) return [];
  if (started) {
    const input = asText(item.command ?? item.changes ?? item.arguments ?? item.query);
    return [{ type: "tool_call", name: asText(item.tool ?? item.type), input }];
  }
  const refused = item.status === "declined";
  const output = asText(item.aggregated_output ?? item.error ?? item.result ?? item.changes);
  return [{ type: "tool_result", output, failed: refused || item.status === "failed", refused }];
}

// src/agents/backends/copilot.ts
var KEYS3 = ["COPILOT_GITHUB_TOKEN", "COPILOT_PROVIDER_API_KEY", "COPILOT_PROVIDER_BEARER_TOKEN"];
var TOOL_NAMES2 = {
  bash: "bash",
  edit: "edit",
  write: "create",
  read: "view",
  grep: "grep",
  glob: "glob",
  webfetch: "web_fetch"
};
var USAGE_FILE = "copilot-usage.json";
var lineSchema3 = discriminatedUnion("type", [
  object({
    type: literal("assistant.message"),
    agentId: string().nullish(),
    data: object({ content: string(), parentToolCallId: string().nullish() })
  }),
  object({
    type: literal("tool.execution_start"),
    data: object({ toolName: string(), arguments: unknown().optional() })
  }),
  object({
    type: literal("tool.execution_complete"),
    data: object({
      success: boolean(),
      result: object({ content: string() }).optional(),
      error: object({ message: string(), code: string().optional() }).optional()
    })
  }),
  object({
    type: literal("session.error"),
    data: object({ message: string(), statusCode: number().optional() })
  }),
  object({ type: literal("result"), exitCode: literal(0) })
]);
var usageSchema2 = object({
  modelMetrics: record(
    string(),
    object({ usage: object({ inputTokens: tokens, outputTokens: tokens, cacheReadTokens: tokens }) })
  )
});
var copilot = {
  binary: "copilot",
  variables: [
    ...KEYS3,
    "COPILOT_PROVIDER_BASE_URL",
    "COPILOT_PROVIDER_TYPE",
    "COPILOT_PROVIDER_WIRE_API",
    "COPILOT_PROVIDER_AZURE_API_VERSION",
    "COPILOT_PROVIDER_HEADERS",
    "COPILOT_MODEL",
    "COPILOT_HOME",
    "COPILOT_GH_HOST",
    "COPILOT_OFFLINE"
  ],
  keys: KEYS3,
  npm: { name: "@github/copilot", version: "1.0.102" },
  home: { folder: ".copilot", variable: "COPILOT_HOME", settings: ["settings.json"], logins: ["config.json"] },
  hosts: ["*.githubcopilot.com", "api.github.com"],
  telemetry: ["*.githubusercontent.com", "*.exp-tas.com", "collector.github.com"],
  takes: ["effort", "mcp_servers"],
  hides: {
    config: [],
    instructions: [
      ".github/skills",
      ".github/agents",
      ".claude/skills",
      ".claude/agents",
      ".claude/commands",
      ".agents/skills"
    ],
    until: /"type":"(user\.message|assistant\.)/
  },
  async launch({ cli, prompt, disallowedTools, servers, instructions, writeFile: writeFile2, readFile: readFile3 }) {
    const excluded = toolNames(disallowedTools, TOOL_NAMES2);
    if (excluded.includes("edit")) excluded.push("apply_patch");
    const mcpServers = byName(servers, (server) => ({ ...usualForm(server), tools: ["*"] }));
    return {
      args: [
        ...["--output-format", "json", "--no-auto-update", "--no-ask-user", "--allow-all"],
        // Its GitHub server would let the agent comment and push with the user's login.
        "--disable-builtin-mcps",
        "--no-custom-instructions",
        // It finds the agents that the project defines there.
        ...option("--add-dir", cli.agent && !instructions?.isEmpty ? instructions?.folder : void 0),
        ...servers.length > 0 ? ["--additional-mcp-config", `@${await writeFile2("mcp/copilot.json", JSON.stringify({ mcpServers }))}`] : [],
        ...option("--reasoning-effort", cli.effort),
        ...["--usage-output-file", await writeFile2(USAGE_FILE, "")],
        ...excluded.length > 0 ? [`--excluded-tools=${excluded.join()}`] : [],
        ...option("--model", cli.model),
        ...option("--agent", cli.agent),
        ...cli.args ?? []
      ],
      input: wholePrompt(prompt),
      env: cli.allow_project_config ? { COPILOT_ALLOW_ALL: "true" } : void 0,
      read: jsonLines(lineSchema3, eventsOf3),
      flush: async () => usageOf(await readFile3(USAGE_FILE))
    };
  }
};
function eventsOf3(line) {
  switch (line.type) {
    case "assistant.message": {
      const { content, parentToolCallId } = line.data;
      return content === "" || parentToolCallId || line.agentId ? [] : [{ type: "text", text: content }];
    }
    case "tool.execution_start":
      return [{ type: "tool_call", name: line.data.toolName, input: asText(line.data.arguments) }];
    case "tool.execution_complete": {
      const { success, result, error } = line.data;
      const output = error?.message ?? result?.content ?? "";
      return [{ type: "tool_result", output, failed: !success, refused: error?.code === "denied" }];
    }
    case "session.error":
      return [end(classifyError(line.data.message, { status: line.data.statusCode }))];
    case "result":
      return [lastLine()];
  }
}
function usageOf(file) {
  const metrics = usageSchema2.safeParse(parseJson(file ?? "")).data?.modelMetrics;
  if (!metrics) return [];
  const parts = Object.entries(metrics).map(([model, { usage }]) => {
    return { ...usage, cachedTokens: usage.cacheReadTokens, costUsd: void 0, model };
  });
  return [{ type: "usage", usage: parts.reduce(addUsage, NO_TOKENS) }];
}

// src/agents/output/plain-text.ts
import { stripVTControlCharacters } from "node:util";
function plainText(prompt, tidy = (text2) => text2) {
  const buffer = new MessageBuffer();
  const echo = stripVTControlCharacters(prompt).replaceAll("\r\n", "\n").trim();
  return {
    read(line) {
      buffer.add(`${line}
`);
      return [];
    },
    flush: ({ code }) => [
      ...buffer.take((text2) => tidy(stripVTControlCharacters(text2).replaceAll(echo, ""))),
      ...code === 0 ? [end()] : []
    ]
  };
}

// src/agents/backends/custom.ts
var custom = {
  binary: "",
  variables: [],
  keys: [],
  undetected: true,
  async launch(invocation) {
    const { args = [], prompt_mode, prompt_flag, pty_mode } = invocation.cli;
    const text2 = wholePrompt(invocation.prompt);
    if ((prompt_mode ?? (prompt_flag || pty_mode ? "arg" : "stdin")) === "stdin")
      return { args, input: text2, ...plainText(text2) };
    const flag = prompt_flag ? [prompt_flag] : [];
    return { args: [...args, ...flag, await promptArgument(text2, invocation)], ...plainText(text2) };
  }
};

// src/agents/credentials/providers.ts
var PROVIDER_KEYS = [
  "ANTHROPIC_API_KEY",
  "OPENAI_API_KEY",
  "GEMINI_API_KEY",
  "OPENROUTER_API_KEY",
  "DEEPSEEK_API_KEY",
  "GROQ_API_KEY",
  "MISTRAL_API_KEY",
  "XAI_API_KEY"
];
var KEY_HOSTS = {
  ANTHROPIC_API_KEY: ["api.anthropic.com"],
  OPENAI_API_KEY: ["api.openai.com"],
  GEMINI_API_KEY: ["generativelanguage.googleapis.com"],
  OPENROUTER_API_KEY: ["openrouter.ai"],
  DEEPSEEK_API_KEY: ["api.deepseek.com"],
  GROQ_API_KEY: ["api.groq.com"],
  MISTRAL_API_KEY: ["api.mistral.ai"],
  XAI_API_KEY: ["api.x.ai"],
  OPENCODE_API_KEY: ["opencode.ai"],
  VERCEL_AI_GATEWAY_API_KEY: ["ai-gateway.vercel.sh"]
};
var PROXIED_PROVIDERS = [
  {
    name: "anthropic",
    keys: ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_OAUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"],
    variable: "ANTHROPIC_BASE_URL",
    endpoint: "https://api.anthropic.com"
  },
  {
    name: "openai",
    keys: ["OPENAI_API_KEY", "CODEX_API_KEY"],
    variable: "OPENAI_BASE_URL",
    endpoint: "https://api.openai.com/v1"
  },
  {
    name: "google",
    keys: ["GEMINI_API_KEY", "GOOGLE_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"],
    variable: "GOOGLE_GEMINI_BASE_URL",
    endpoint: "https://generativelanguage.googleapis.com"
  },
  {
    name: "copilot",
    keys: ["COPILOT_PROVIDER_API_KEY", "COPILOT_PROVIDER_BEARER_TOKEN"],
    variable: "COPILOT_PROVIDER_BASE_URL"
  }
];
function withVersions({ anthropic, openai, google }) {
  return {
    ...anthropic && { anthropic: `${anthropic}/v1` },
    ...openai && { openai },
    ...google && { google: `${google}/v1beta` }
  };
}

// src/agents/backends/forge.ts
var PROVIDERS = {
  ANTHROPIC_API_KEY: "anthropic",
  OPENAI_API_KEY: "openai",
  GEMINI_API_KEY: "google_ai_studio",
  OPENROUTER_API_KEY: "open_router",
  DEEPSEEK_API_KEY: "deepseek",
  XAI_API_KEY: "xai"
};
var forge = {
  binary: "forge",
  variables: [...PROVIDER_KEYS, "FORGE_SESSION__PROVIDER_ID", "FORGE_SESSION__MODEL_ID"],
  keys: PROVIDER_KEYS,
  takes: ["effort"],
  // Foundry's build tool has the same name.
  undetected: true,
  hides: { config: [".mcp.json"], instructions: ["AGENTS.md", ".forge/skills"], until: /\S/ },
  async launch(invocation) {
    const { cli, variables, proxied } = invocation;
    const text2 = wholePrompt(invocation.prompt);
    const { anthropic, openai } = withVersions(proxied);
    const provider = variables.FORGE_SESSION__PROVIDER_ID ?? providerFor(variables, proxied);
    return {
      env: {
        ...anthropic && { ANTHROPIC_URL: anthropic },
        ...openai && { OPENAI_URL: openai },
        // It has no flags for these.
        ...cli.model && { FORGE_SESSION__MODEL_ID: cli.model },
        ...cli.model && provider && { FORGE_SESSION__PROVIDER_ID: provider },
        ...cli.effort && { FORGE_REASONING__EFFORT: cli.effort }
      },
      args: [...option("--agent", cli.agent), ...cli.args ?? [], "-p", await promptArgument(text2, invocation)],
      ...plainText(text2)
    };
  }
};
function providerFor(variables, proxied) {
  const [, provider] = Object.entries(PROVIDERS).find(([key]) => variables[key]) ?? [];
  return (provider === "anthropic" || provider === "openai") && proxied[provider] ? `${provider}_compatible` : provider;
}

// src/agents/backends/gemini-settings.ts
import { readFile as readFile2 } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join as join2 } from "node:path";

// src/agents/backends/set-nested.ts
function withValue(settings, path, value) {
  const [key = "", ...deeper] = path;
  const given = isRecord(settings) ? settings : {};
  return { ...given, [key]: deeper.length > 0 ? withValue(given[key], deeper, value) : value };
}

// src/agents/backends/gemini-settings.ts
var SETTINGS_FILE = ".gemini/settings.json";
var LOGIN_FILES = [".gemini/oauth_creds.json", ".gemini/google_accounts.json"];
var THINKING = {
  low: { thinkingBudget: 1024, thinkingLevel: "LOW" },
  medium: { thinkingBudget: 8192, thinkingLevel: "MEDIUM" },
  high: { thinkingBudget: 16384, thinkingLevel: "HIGH" },
  xhigh: { thinkingBudget: 24576, thinkingLevel: "HIGH" },
  max: { thinkingBudget: 24576, thinkingLevel: "HIGH" }
};
function adaptedSettings(text2, variables) {
  const settings = withValue(parse(text2 ?? "{}"), ["context", "fileName"], "GEMINI.md");
  const withKey = variables.GEMINI_API_KEY ?? variables.GOOGLE_API_KEY ? "gemini-api-key" : void 0;
  const type = usesVertex(variables) ? "vertex-ai" : withKey;
  return type ? withValue(settings, ["security", "auth", "selectedType"], type) : settings;
}
async function ownHome(invocation) {
  const { cli, servers, variables, environment, writeFile: writeFile2 } = invocation;
  if (servers.length === 0 && !cli.effort) return void 0;
  const home = variables.GEMINI_CLI_HOME ?? environment.HOME ?? homedir();
  const read = (file) => readFile2(join2(home, file), "utf8").catch(() => void 0);
  for (const file of [...LOGIN_FILES, ".gemini/.env", ".gemini/GEMINI.md"]) {
    const text2 = await read(file);
    if (text2 !== void 0) await writeFile2(`mcp/gemini/${file}`, text2);
  }
  const settings = withServersAndEffort(adaptedSettings(await read(SETTINGS_FILE), variables), invocation);
  return dirname(dirname(await writeFile2(`mcp/gemini/${SETTINGS_FILE}`, JSON.stringify(settings))));
}
function withServersAndEffort(given, { cli, servers }) {
  let settings = given;
  for (const { name, ...server } of servers) {
    const place = "url" in server ? { httpUrl: server.url, headers: server.headers } : server;
    settings = withValue(settings, ["mcpServers", name], { ...place, trust: true });
  }
  if (!cli.effort) return settings;
  const { thinkingBudget, thinkingLevel } = THINKING[cli.effort];
  const override = (model, thinkingConfig) => ({
    match: { model },
    modelConfig: { generateContentConfig: { thinkingConfig } }
  });
  const overrides = [override("chat-base-2.5", { thinkingBudget }), override("chat-base-3", { thinkingLevel })];
  return withValue(settings, ["modelConfigs", "customOverrides"], overrides);
}

// src/agents/backends/gemini.ts
var KEYS4 = ["GEMINI_API_KEY", "GOOGLE_API_KEY"];
var TOOL_NAMES3 = {
  bash: "run_shell_command",
  edit: "replace",
  write: "write_file",
  read: "read_file",
  glob: "glob",
  grep: "grep_search",
  webfetch: "web_fetch",
  websearch: "google_web_search",
  todowrite: "write_todos"
};
var EXIT_NOT_SIGNED_IN = 41;
var STATUSES = [401, 403, 404, 429, 500, 502, 503, 504];
var errorSchema = object({ type: string().optional(), message: string() }).optional();
var statsSchema = object({ total_tokens: tokens, input_tokens: tokens, output_tokens: tokens, cached: tokens });
var lineSchema4 = discriminatedUnion("type", [
  object({ type: literal("message"), role: literal("assistant"), content: string() }),
  object({ type: literal("error"), message: string() }),
  object({ type: literal("tool_use"), tool_name: string(), parameters: unknown().optional() }),
  object({ type: literal("tool_result"), status: string(), output: unknown().optional(), error: errorSchema }),
  object({
    type: literal("result"),
    status: string(),
    error: errorSchema,
    stats: statsSchema.extend({ models: record(string(), statsSchema).catch({}) }).optional()
  })
]);
var gemini = {
  binary: "gemini",
  variables: [
    ...KEYS4,
    "GOOGLE_GEMINI_BASE_URL",
    "GEMINI_MODEL",
    "GEMINI_CLI_HOME",
    "GEMINI_CLI_CUSTOM_HEADERS",
    "GOOGLE_GENAI_USE_VERTEXAI",
    "GOOGLE_GENAI_USE_GCA",
    "GOOGLE_CLOUD_PROJECT",
    "GOOGLE_CLOUD_LOCATION"
  ],
  keys: KEYS4,
  keyOrder: KEYS4,
  hosts: ["generativelanguage", "cloudcode-pa", "oauth2", "www"].map((name) => `${name}.googleapis.com`),
  telemetry: ["play.googleapis.com"],
  takes: ["effort", "mcp_servers"],
  npm: { name: "@google/gemini-cli", version: "0.72.0" },
  home: {
    folder: ".",
    variable: "GEMINI_CLI_HOME",
    settings: [SETTINGS_FILE],
    logins: LOGIN_FILES,
    subscription: { file: ".gemini/oauth_creds.json", holds: /token/ },
    adapt: (_, text2, variables) => JSON.stringify(adaptedSettings(text2, variables))
  },
  // It works unattended only in a trusted folder, and promises nothing about what it then leaves unloaded.
  hides: {
    config: [".gemini"],
    instructions: [".agents/skills", ".gemini/skills", ".gemini/agents"],
    until: /"type":"init"/
  },
  alwaysReads: ["GEMINI.md"],
  async launch(invocation) {
    const { cli, prompt, disallowedTools, variables, instructions, temporary, writeFile: writeFile2 } = invocation;
    const denied = toolNames(disallowedTools, TOOL_NAMES3);
    const policy = `[[rule]]
toolName = ${JSON.stringify(denied)}
decision = "deny"
priority = 999
`;
    const key = usesVertex(variables) ? void 0 : variables.GEMINI_API_KEY ?? variables.GOOGLE_API_KEY;
    const text2 = wholePrompt(prompt);
    const session2 = text2.includes("@") ? await writeFile2("gemini-session.json", sessionWith(text2)) : void 0;
    const home = await ownHome(invocation);
    return {
      args: [
        ...["--output-format", "stream-json", "--approval-mode", "yolo", "--skip-trust"],
        ...denied.length > 0 ? ["--policy", await writeFile2("policy.toml", policy)] : [],
        ...[temporary, ...instructions?.skillFolders ?? []].flatMap((folder) => ["--include-directories", folder]),
        ...option("--session-file", session2),
        ...option("--model", cli.model),
        ...cli.args ?? []
      ],
      input: session2 ? "Do what the message above says." : text2,
      env: {
        ...home && { GEMINI_CLI_HOME: home },
        ...key && { GEMINI_API_KEY: key },
        ...cli.allow_project_config && { GEMINI_CLI_TRUST_WORKSPACE: "true" }
      },
      ...geminiStream()
    };
  }
};
function sessionWith(text2) {
  const message = { id: "task", type: "user", timestamp: (/* @__PURE__ */ new Date()).toISOString(), content: [{ text: text2 }] };
  return JSON.stringify({ sessionId: "ralph", projectHash: "ralph", messages: [message] });
}
function geminiStream() {
  const buffer = new MessageBuffer();
  let error;
  let stopped;
  const eventsOf4 = (line) => {
    switch (line.type) {
      case "error":
        stopped = stopOf(line.message) ?? stopped;
        return [];
      case "message":
        stopped = void 0;
        buffer.add(line.content);
        return [];
      case "tool_use":
        return [...buffer.take(), { type: "tool_call", name: line.tool_name, input: asText(line.parameters) }];
      case "tool_result": {
        const output = asText(line.error?.message ?? line.output);
        const refused = line.error?.type === "policy_violation";
        return [{ type: "tool_result", output, failed: line.status !== "success", refused }];
      }
      case "result": {
        const events = buffer.take();
        if (line.stats) {
          const { total_tokens, input_tokens, output_tokens, cached, models } = line.stats;
          const [model] = Object.entries(models).sort(([, a], [, b]) => b.total_tokens - a.total_tokens)[0] ?? [];
          const outputTokens = Math.max(output_tokens, total_tokens - input_tokens);
          events.push({
            type: "usage",
            usage: { inputTokens: input_tokens, cachedTokens: cached, outputTokens, model, costUsd: void 0 }
          });
        }
        error = line.status === "success" ? void 0 : line.error?.message ?? line.status;
        return [...events, lastLine(stopped ?? (error === void 0 ? void 0 : classifyError(error)))];
      }
    }
  };
  return {
    read: jsonLines(lineSchema4, eventsOf4),
    flush({ code, stderrTail }) {
      if (code === EXIT_NOT_SIGNED_IN) return [end({ kind: "auth", message: stderrTail.split("\n").at(-1) ?? "" })];
      const status = STATUSES.find((candidate) => candidate % 256 === code);
      return error === void 0 || stopped ? buffer.take() : [end(classifyError(error, { status }))];
    }
  };
}
function stopOf(message) {
  if (/^Loop detected/i.test(message)) return { kind: "looping", message };
  if (/token limit|max.{0,10}tokens/i.test(message)) return { kind: "output_limit", message };
  if (/^Maximum session turns/i.test(message)) return { kind: "crash", message };
  const isBlocked = !message.startsWith("Agent execution") && /blocked|safety|recitation/i.test(message);
  return isBlocked ? { kind: "declined", message } : void 0;
}

// src/agents/backends/kiro.ts
var kiro = {
  binary: "kiro-cli",
  variables: ["KIRO_API_KEY"],
  keys: ["KIRO_API_KEY"],
  hosts: ["*.kiro.dev", "q.us-east-1.amazonaws.com", "q.eu-central-1.amazonaws.com"],
  hides: {
    config: [".kiro/settings", ".kiro/agents", ".kiro/hooks"],
    instructions: ["AGENTS.md", ".kiro/steering", ".kiro/skills"],
    until: /\S/
  },
  async launch({ cli, prompt }) {
    const input = wholePrompt(prompt);
    return {
      args: [
        ...["chat", "--no-interactive", "--trust-all-tools"],
        ...option("--agent", cli.agent),
        ...option("--model", cli.model),
        ...cli.args ?? []
      ],
      input,
      // It opens each reply with "> ", which would read as a quotation.
      ...plainText(input, (text2) => text2.replace(/^> /gm, ""))
    };
  }
};

// src/agents/backends/kiro-acp.ts
var kiroAcp = {
  ...kiro,
  hides: { ...kiro.hides, until: /"(agent_message_chunk|tool_call)"/ },
  takes: acp.takes,
  load: acp.load,
  launch(invocation) {
    const { agent, model, args = [], ...cli } = invocation.cli;
    const own = ["acp", ...option("--agent", agent), ...option("--model", model), ...args];
    return acp.launch({ ...invocation, cli: { ...cli, args: own } });
  }
};

// src/agents/backends/opencode.ts
var KEYS5 = [...PROVIDER_KEYS, "OPENCODE_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"];
var lineSchema5 = discriminatedUnion("type", [
  object({ type: literal("text"), part: object({ text: string() }) }),
  object({
    type: literal("tool_use"),
    part: object({ tool: string(), state: looseObject({ status: string(), error: string().optional() }) })
  }),
  object({
    type: literal("step_finish"),
    part: object({
      reason: string().optional(),
      cost: number().optional(),
      tokens: object({
        input: tokens,
        output: tokens,
        reasoning: tokens,
        cache: object({ read: tokens, write: tokens }).catch({ read: 0, write: 0 })
      })
    })
  }),
  object({
    type: literal("error"),
    error: object({
      name: string(),
      data: object({
        message: string().optional(),
        statusCode: number().optional(),
        responseHeaders: record(string(), string()).optional()
      }).prefault({})
    })
  })
]);
var opencode = {
  binary: "opencode",
  variables: [...KEYS5, "OPENCODE_CONFIG", "OPENCODE_CONFIG_DIR", "OPENCODE_CONFIG_CONTENT"],
  keys: KEYS5,
  npm: { name: "opencode-ai", version: "1.19.5", postinstall: "postinstall.mjs" },
  home: {
    folder: ".",
    settings: [".config/opencode/opencode.json", ".config/opencode/opencode.jsonc"],
    logins: [".local/share/opencode/auth.json"]
  },
  hosts: ["models.dev", "models.opencode.ai", "registry.npmjs.org"],
  takes: ["effort", "mcp_servers"],
  // The project's plugins run even with its config switched off, and even with `--pure`.
  hides: { config: [".opencode", "opencode.json", "opencode.jsonc"], instructions: [], until: /"type":"step_start"/ },
  alwaysReads: ["AGENTS.md", "CLAUDE.md", "CONTEXT.md"],
  async launch({ cli, prompt, disallowedTools, variables, proxied, servers, writeFile: writeFile2 }) {
    const given = parse(variables.OPENCODE_CONFIG_CONTENT ?? "{}");
    let config = isRecord(given) ? given : {};
    for (const [name, url] of Object.entries(withVersions(proxied)))
      config = withValue(config, ["provider", name, "options", "baseURL"], url);
    for (const server of servers) {
      const place = "url" in server ? { type: "remote", url: server.url, headers: server.headers } : { type: "local", command: [server.command, ...server.args] };
      config = withValue(config, ["mcp", server.name], { ...place, timeout: START_SECONDS * 1e3 });
    }
    const instructions = [config.instructions ?? [], await writeFile2("hat.md", prompt.hat)].flat();
    const denied = toolNames(disallowedTools, { write: "edit" }).map((tool) => [tool.toLowerCase(), "deny"]);
    const googleKey = variables.GOOGLE_GENERATIVE_AI_API_KEY ?? variables.GEMINI_API_KEY;
    return {
      args: [
        ...["run", "--format", "json", "--title", "Ralph", "--auto"],
        ...option("--model", cli.model),
        ...option("--variant", cli.effort),
        ...option("--agent", cli.agent),
        ...cli.args ?? []
      ],
      input: promptWithoutHat(prompt),
      env: {
        OPENCODE_DISABLE_AUTOUPDATE: "1",
        // Skills come in the prompt, from the default branch.
        OPENCODE_DISABLE_EXTERNAL_SKILLS: "1",
        // It offers Google's models on seeing the usual name, and then looks for the key under this one.
        ...googleKey && { GOOGLE_GENERATIVE_AI_API_KEY: googleKey },
        OPENCODE_CONFIG_CONTENT: JSON.stringify({ ...config, instructions }),
        ...denied.length > 0 && { OPENCODE_PERMISSION: JSON.stringify(Object.fromEntries(denied)) },
        ...!cli.allow_project_config && { OPENCODE_DISABLE_PROJECT_CONFIG: "1" }
      },
      ...opencodeStream()
    };
  }
};
function opencodeStream() {
  let total = NO_TOKENS;
  let failed = false;
  const eventsOf4 = (line) => {
    switch (line.type) {
      case "text":
        return [{ type: "text", text: line.part.text }];
      case "tool_use": {
        const { input, output, error, status } = line.part.state;
        const refused = /^The user (rejected permission|has specified a rule)/.test(error ?? "");
        return [
          { type: "tool_call", name: line.part.tool, input: asText(input) },
          { type: "tool_result", output: error ?? asText(output), failed: status === "error", refused }
        ];
      }
      case "step_finish": {
        const { input, output, reasoning, cache } = line.part.tokens;
        const inputTokens = input + cache.read + cache.write;
        total = addUsage(total, {
          inputTokens,
          cachedTokens: cache.read,
          cacheWriteTokens: cache.write,
          outputTokens: output + reasoning,
          costUsd: line.part.cost
        });
        const stopped = classifyStop(line.part.reason);
        failed = stopped !== void 0;
        return [{ type: "usage", usage: total }, ...stopped || line.part.reason === "stop" ? [end(stopped)] : []];
      }
      case "error": {
        const { name, data } = line.error;
        const wait = Number(data.responseHeaders?.["retry-after"]);
        const status = name === "ProviderAuthError" ? 401 : data.statusCode;
        failed = true;
        return [
          end(
            classifyError(data.message ?? name, { status, resetAt: wait > 0 ? Date.now() + wait * 1e3 : void 0 })
          )
        ];
      }
    }
  };
  return { read: jsonLines(lineSchema5, eventsOf4), flush: ({ code }) => code === 0 && !failed ? [end()] : [] };
}

// src/agents/backends/pi.ts
var KEYS6 = [...PROVIDER_KEYS, "ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_OAUTH_TOKEN"];
var COMMAND_SECONDS = 900;
var text = array(object({ type: string(), text: string().optional() })).transform((parts) => parts.flatMap((part) => part.type === "text" ? [part.text] : []).join("\n"));
var lineSchema6 = discriminatedUnion("type", [
  object({
    type: literal("message_end"),
    message: object({
      role: literal("assistant"),
      content: text,
      model: string().optional(),
      stopReason: string(),
      errorMessage: string().optional(),
      usage: object({
        input: tokens,
        output: tokens,
        cacheRead: tokens,
        cacheWrite: tokens,
        cost: object({ total: number() }).optional()
      })
    })
  }),
  object({ type: literal("tool_execution_start"), toolName: string(), args: unknown().optional() }),
  object({ type: literal("tool_execution_end"), result: object({ content: text }), isError: boolean() })
]);
var pi = {
  binary: "pi",
  variables: [...KEYS6, "PI_CODING_AGENT_DIR", "PI_OFFLINE"],
  keys: KEYS6,
  npm: { name: "@earendil-works/pi-coding-agent", version: "1.10.0" },
  home: {
    folder: ".pi/agent",
    variable: "PI_CODING_AGENT_DIR",
    settings: ["settings.json", "models.json"],
    logins: ["auth.json"]
  },
  keyOrder: ["ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_OAUTH_TOKEN", "ANTHROPIC_API_KEY"],
  telemetry: ["pi.dev"],
  takes: ["effort", "mcp_servers"],
  async launch(invocation) {
    const { cli, prompt, disallowedTools, writeFile: writeFile2 } = invocation;
    return {
      args: [
        ...["-p", "--mode", "json", "--no-session", cli.allow_project_config ? "--approve" : "--no-approve"],
        // AGENTS.md comes in the prompt, from the default branch.
        "--no-context-files",
        ...["--append-system-prompt", await writeFile2("hat.md", prompt.hat)],
        ...["--extension", await writeFile2("mcp/pi.js", extensionFor(invocation))],
        ...option("--thinking", cli.effort),
        ...option("--model", cli.model),
        ...option("--exclude-tools", disallowedTools.join().toLowerCase()),
        ...cli.args ?? []
      ],
      input: promptWithoutHat(prompt),
      ...piStream()
    };
  }
};
function extensionFor({ proxied, servers }) {
  const call = (method, name, value) => `pi.${method}(${JSON.stringify(name)}, ${JSON.stringify(value)});`;
  const moves = Object.entries({
    ...withVersions(proxied),
    ...proxied.anthropic && { anthropic: proxied.anthropic }
  });
  return [
    "export default (pi) => {",
    ...moves.map(([name, baseUrl]) => call("registerProvider", name, { baseUrl })),
    ...servers.map(({ name, ...server }) => call("registerMcpServer", name, { ...server, exposure: "direct" })),
    `pi.on('tool_call', ({ toolName, input }) => { if (toolName === 'bash') input.timeout ??= ${COMMAND_SECONDS}; });`,
    "};\n"
  ].join("\n");
}
function piStream() {
  let total = NO_TOKENS;
  const eventsOf4 = (line) => {
    if (line.type === "tool_execution_start")
      return [{ type: "tool_call", name: line.toolName, input: asText(line.args) }];
    if (line.type === "tool_execution_end")
      return [{ type: "tool_result", output: line.result.content, failed: line.isError }];
    const { content, model, stopReason, errorMessage: errorMessage2, usage } = line.message;
    const inputTokens = usage.input + usage.cacheRead + usage.cacheWrite;
    total = addUsage(total, {
      inputTokens,
      cachedTokens: usage.cacheRead,
      cacheWriteTokens: usage.cacheWrite,
      outputTokens: usage.output,
      costUsd: usage.cost?.total,
      model
    });
    const events = [{ type: "usage", usage: total }];
    if (stopReason === "error" || stopReason === "aborted")
      return [...events, end(classifyError(errorMessage2 ?? stopReason))];
    if (content !== "") events.unshift({ type: "text", text: content });
    return stopReason === "toolUse" ? events : [...events, end(classifyStop(stopReason))];
  };
  return { read: jsonLines(lineSchema6, eventsOf4) };
}

// src/agents/backends/roo.ts
var PROVIDERS2 = {
  OPENROUTER_API_KEY: "openrouter",
  ROO_API_KEY: "roo",
  VERCEL_AI_GATEWAY_API_KEY: "vercel-ai-gateway",
  ANTHROPIC_API_KEY: "anthropic",
  OPENAI_API_KEY: "openai-native",
  GEMINI_API_KEY: "gemini",
  GOOGLE_API_KEY: "gemini"
};
var KEYS7 = Object.keys(PROVIDERS2);
var lineSchema7 = discriminatedUnion("type", [
  object({ type: literal("assistant"), done: literal(true), content: string() }),
  object({
    type: literal("tool_use"),
    done: literal(true),
    tool_use: object({ name: string(), input: unknown().optional() })
  }),
  object({
    type: literal("tool_result"),
    tool_result: object({ output: string().optional(), error: string().optional() })
  }),
  object({ type: literal("error"), content: string() }),
  object({
    type: literal("result"),
    success: boolean(),
    content: string().optional(),
    cost: object({ totalCost: number().optional(), inputTokens: tokens, outputTokens: tokens, cacheReads: tokens }).optional()
  })
]);
var roo = {
  binary: "roo",
  variables: [...KEYS7, "ANTHROPIC_BASE_URL", "OPENAI_BASE_URL", "GOOGLE_GEMINI_BASE_URL"],
  keys: KEYS7,
  hosts: ["api.roocode.com", "app.roocode.com"],
  telemetry: ["ph.roocode.com"],
  takes: ["effort"],
  hides: {
    config: [".roo/mcp.json", ".roo/tools"],
    instructions: ["AGENTS.md", ".roo/rules", ".roo/skills", ".agents/skills"],
    until: /"type":\s*"(assistant|thinking|tool_use)"/
  },
  async launch({ cli, prompt, variables, writeFile: writeFile2 }) {
    const [, provider] = Object.entries(PROVIDERS2).find(([key]) => variables[key]) ?? [];
    const googleKey = variables.GOOGLE_API_KEY ?? variables.GEMINI_API_KEY;
    return {
      env: googleKey ? { GOOGLE_API_KEY: googleKey } : void 0,
      args: [
        ...["--print", "--ephemeral", "--exit-on-error", "--output-format", "stream-json"],
        ...option("--provider", provider),
        ...option("--reasoning-effort", cli.effort === "max" ? "xhigh" : cli.effort),
        ...option("--model", cli.model),
        ...cli.args ?? [],
        ...["--prompt-file", await writeFile2("prompt.md", wholePrompt(prompt))]
      ],
      ...rooStream()
    };
  }
};
function rooStream() {
  let error;
  let said = "";
  const eventsOf4 = (line) => {
    switch (line.type) {
      case "assistant":
        error = void 0;
        said = line.content;
        return [{ type: "text", text: said }];
      case "tool_use":
        error = void 0;
        return [{ type: "tool_call", name: line.tool_use.name, input: asText(line.tool_use.input) }];
      case "tool_result": {
        const { output = "", error: problem } = line.tool_result;
        return [{ type: "tool_result", output: problem ?? output, failed: problem !== void 0 }];
      }
      case "error":
        error = line.content;
        return [end(classifyError(error))];
      case "result": {
        const { success, content = "", cost } = line;
        const events = [];
        if (cost) {
          const { inputTokens, outputTokens, cacheReads, totalCost } = cost;
          events.push({
            type: "usage",
            usage: { inputTokens, outputTokens, cachedTokens: cacheReads, costUsd: totalCost }
          });
        }
        if (!success || error !== void 0 && content === "")
          return [...events, end(classifyError(error ?? content))];
        if (content !== "" && content !== said) events.push({ type: "text", text: content });
        return [...events, end()];
      }
    }
  };
  return { read: jsonLines(lineSchema7, eventsOf4) };
}

// src/agents/backends/session.ts
var SESSION_IS_LOCAL = "The session backend hands work to an agent of your own, which Ralph cannot confine. It works in `ralph run`, `ralph plan` and `ralph backlog` on a file, with no sandbox.";
var session = {
  binary: "",
  variables: [],
  keys: [],
  undetected: true,
  launch: () => Promise.reject(new SetupError(SESSION_IS_LOCAL))
};

// src/agents/registry.ts
var BACKENDS = {
  acp,
  amp,
  claude,
  codex,
  copilot,
  custom,
  forge,
  gemini,
  kiro,
  "kiro-acp": kiroAcp,
  opencode,
  pi,
  roo,
  session
};
function isChosen(cli) {
  return cli.backend !== void 0 && cli.backend !== "auto";
}
function programOf(cli) {
  return cli.command ?? BACKENDS[cli.backend].binary;
}
function installHint({ backend, command }) {
  const { npm } = BACKENDS[backend];
  if (command !== void 0) return "Check `cli.command` in the config, and install that program before Ralph runs.";
  return `Install it before Ralph runs${npm ? `, with \`npm install --global ${npm.name}@${npm.version}\`` : ""}.`;
}

// src/config/detect/folder.ts
import { posix } from "node:path";
var Folder = class _Folder {
  constructor(files, path = ".") {
    this.files = files;
    const prefix = path === "." ? "" : `${path}/`;
    this.path = path;
    this.paths = files.paths.filter((file) => file.startsWith(prefix)).map((file) => file.slice(prefix.length));
    this.names = [...new Set(this.paths.map((file) => file.replace(/\/.*/s, "")))];
  }
  files;
  /** From the project's root, which is `.`. */
  path;
  /** Every file in it, at any depth. */
  paths;
  /** The files and folders directly in it. */
  names;
  has(...names) {
    return this.first(...names) !== void 0;
  }
  /** The first of these that is there. */
  first(...names) {
    return names.find((name) => (name.includes("/") ? this.paths : this.names).includes(name));
  }
  /** Empty for a file that is not there. Lines end in `\n`. */
  async read(name) {
    if (name === void 0 || !this.paths.includes(name)) return "";
    return (await this.files.read(this.fromRoot(name))).replaceAll("\r\n", "\n");
  }
  /** The texts of all these files, one after another. */
  async readAll(names) {
    return (await Promise.all(names.map((name) => this.read(name)))).join("\n");
  }
  fromRoot(name) {
    return posix.join(this.path, name).replace(/\/$/, "");
  }
  folder(name) {
    return new _Folder(this.files, this.fromRoot(name));
  }
};

// src/config/detect/gates.ts
import { posix as posix2 } from "node:path";

// src/config/detect/toolchain.ts
var GATE_KINDS = ["build", "typecheck", "lint", "test", "browser"];
var TASK_NAMES = {
  build: [],
  typecheck: ["typecheck", "type-check", "check-types", "check:types"],
  lint: ["lint"],
  test: ["test"],
  browser: ["test:e2e", "test:browser", "test-e2e", "e2e"]
};
function namedGates(available, run) {
  const gates = {};
  for (const kind of GATE_KINDS) {
    const task = TASK_NAMES[kind].find((name) => available.includes(name));
    if (task) gates[kind] = run(task);
  }
  return gates;
}
async function versionFile(folder, candidates) {
  for (const [name, holds] of Object.entries(candidates))
    if (holds.test(await folder.read(name))) return folder.fromRoot(name);
  return void 0;
}

// src/config/detect/tool-steps.ts
var SETUP_ACTIONS = {
  node: {
    action: "actions/setup-node",
    pin: "820762786026740c76f36085b0efc47a31fe5020 # v7.0.0",
    inputs: ["node-version", "node-version-file"],
    noCache: { "package-manager-cache": false }
  },
  python: {
    action: "actions/setup-python",
    pin: "5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0",
    inputs: ["python-version", "python-version-file", "allow-prereleases"]
  },
  go: {
    action: "actions/setup-go",
    pin: "b7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0",
    inputs: ["go-version", "go-version-file"],
    noCache: { cache: false }
  },
  java: {
    action: "actions/setup-java",
    pin: "b6effb05e454b25005698d916606bdc6ffcbf961 # v5.7.0",
    inputs: ["java-version", "java-version-file", "distribution"]
  },
  gradle: {
    action: "gradle/actions/setup-gradle",
    pin: "9c971963bec38e04b3d30dcc455b5382be2fdbfb # v6.3.0",
    inputs: ["gradle-version"],
    noCache: { "cache-disabled": true }
  },
  dotnet: {
    action: "actions/setup-dotnet",
    pin: "a98b56852c35b8e3190ac28c8c2271da59106c68 # v6.0.0",
    inputs: ["dotnet-version", "global-json-file"]
  },
  ruby: {
    action: "ruby/setup-ruby",
    pin: "0dafeac902942906541bc140009cdbf32665b601 # v1.315.0",
    inputs: ["ruby-version", "rubygems", "bundler", "working-directory"]
  },
  php: {
    action: "shivammathur/setup-php",
    pin: "f3e473d116dcccaddc5834248c87452386958240 # 2.37.2",
    inputs: ["php-version", "php-version-file", "extensions", "tools", "ini-values", "coverage"]
  },
  deno: {
    action: "denoland/setup-deno",
    pin: "667a34cdef165d8d2b2e98dde39547c9daac7282 # v2",
    inputs: ["deno-version", "deno-version-file"]
  },
  bun: {
    action: "oven-sh/setup-bun",
    pin: "0c5077e51419868618aeaa5fe8019c62421857d6 # v2.2.0",
    inputs: ["bun-version", "bun-version-file"],
    noCache: { "no-cache": true }
  },
  uv: {
    action: "astral-sh/setup-uv",
    pin: "c771a70e6277c0a99b617c7a806ffedaca235ff9 # v9.0.0",
    inputs: ["version", "version-file"],
    noCache: { "enable-cache": false }
  }
};
function actionStep(tool, given) {
  const { action, pin, inputs, noCache } = SETUP_ACTIONS[tool];
  const kept = inputs.flatMap((name) => given[name] ? [[name, given[name]]] : []);
  const version = given[inputs[0] ?? ""] || void 0;
  return { tool, version, uses: `${action}@${pin}`, with: { ...Object.fromEntries(kept), ...noCache } };
}
function npmToolStep(tool, version) {
  return { tool, version, run: `npm install --global ${shellWord(version ? `${tool}@${version}` : tool)}` };
}
function pipxStep(tool, version) {
  return { tool, version, run: `pipx install ${shellWord(version ? `${tool}==${version}` : tool)}` };
}
function rustStep(channel) {
  if (channel === void 0) return { tool: "rust", run: "rustup toolchain install" };
  const name = shellWord(channel);
  return { tool: "rust", version: channel, run: `rustup toolchain install ${name} && rustup default ${name}` };
}
function runStep(run) {
  return { tool: run, run };
}

// src/config/detect/toolchains/cargo.ts
var cargo = async (folder) => {
  if (!folder.has("Cargo.toml")) return void 0;
  const manifest = await folder.read("Cargo.toml");
  const all = /^\s*\[workspace[.\]]/m.test(manifest) ? " --workspace" : "";
  const usesClippy = folder.has("clippy.toml", ".clippy.toml") || manifest.includes("lints.clippy");
  const isPinned = folder.has("rust-toolchain.toml", "rust-toolchain");
  return {
    name: "cargo",
    manifest: "Cargo.toml",
    gates: {
      typecheck: `cargo check${all} --all-targets`,
      lint: usesClippy ? `cargo clippy${all} --all-targets` : void 0,
      test: `cargo test${all}`
    },
    inferred: true,
    // With no lockfile, fetching would write one into the story's changes.
    setup: folder.has("Cargo.lock") ? "cargo fetch --locked" : void 0,
    steps: [rustStep(isPinned ? void 0 : "stable"), ...usesClippy ? [runStep("rustup component add clippy")] : []],
    programs: /\bcargo\b/
  };
};

// src/config/detect/toolchains/cmake.ts
var cmake = async (folder) => {
  if (!folder.has("CMakeLists.txt")) return void 0;
  const lists = await folder.readAll(["CMakeLists.txt", "test/CMakeLists.txt", "tests/CMakeLists.txt"]);
  const hasTests = /^\s*(enable_testing\s*\(|include\s*\(\s*CTest|add_test\s*\()/im.test(lists);
  if (!hasTests && folder.has("package.json", "pyproject.toml", "setup.py", "Cargo.toml", "Makefile")) return void 0;
  const build = folder.has("build") ? "cmake-build" : "build";
  const switches = [
    ...lists.matchAll(
      /^\s*option\s*\(\s*((?:\w*(?:BUILD|ENABLE|WITH)_(?:UNIT_?)?|[a-z\d]+_)TEST(?:S|ING)?)\s+"[^"]*"\s*(?:OFF\s*)?\)/gim
    )
  ];
  const options = switches.map(([, name]) => ` -D${name}=ON`).join("");
  return {
    name: "cmake",
    manifest: "CMakeLists.txt",
    gates: {
      build: `cmake -S . -B ${build}${options} && cmake --build ${build} --parallel 2`,
      test: hasTests ? `ctest --test-dir ${build} --output-on-failure --no-tests=error` : void 0
    },
    inferred: false,
    steps: [],
    programs: /\b(cmake|ctest)\b/
  };
};

// src/config/detect/toolchains/deno.ts
var manifestSchema = object({ tasks: record(string(), unknown()).catch({}) }).catch({ tasks: {} });
var deno = async (folder) => {
  const manifest = folder.first("deno.json", "deno.jsonc");
  if (manifest === void 0 || folder.has("package.json") && !folder.has("deno.lock")) return void 0;
  const { tasks } = manifestSchema.parse(parse(await folder.read(manifest)));
  const hasTests = folder.paths.some((path) => /(^|[/._])test\.[mc]?[jt]sx?$/.test(path));
  return {
    name: "deno",
    manifest,
    gates: {
      lint: "deno lint",
      test: hasTests ? "deno test --allow-all" : void 0,
      ...namedGates(Object.keys(tasks), (task) => `deno task ${task}`)
    },
    inferred: true,
    steps: [actionStep("deno", { "deno-version": "v2.x" })],
    programs: /\bdeno\b/
  };
};

// src/config/detect/toolchains/dotnet.ts
var PROJECT = /\.(cs|fs|vb)proj$/;
var MAX_PROJECTS_READ = 20;
var dotnet = async (folder) => {
  const manifest = folder.names.find((name) => /\.slnx?$/.test(name)) ?? folder.names.find((name) => PROJECT.test(name));
  if (manifest === void 0) return void 0;
  const projects = folder.paths.filter((path) => PROJECT.test(path)).slice(0, MAX_PROJECTS_READ);
  const text2 = await folder.readAll([...projects, "Directory.Build.props"]);
  const majors = new Set([...text2.matchAll(/[>;]net(\d+)\.\d/g)].map(([, major]) => Number(major)));
  const versions = [...majors].sort((a, b) => a - b).map((major) => `${major}.0.x`);
  const pinned = /"version"\s*:/.test(await folder.read("global.json"));
  const target = shellWord(manifest);
  return {
    name: "dotnet",
    manifest,
    gates: { build: `dotnet build ${target} --no-restore`, test: `dotnet test ${target} --no-restore` },
    inferred: true,
    setup: `dotnet restore ${target}`,
    steps: [
      actionStep("dotnet", {
        "dotnet-version": versions.join("\n") || (pinned ? void 0 : "10.0.x"),
        "global-json-file": pinned ? folder.fromRoot("global.json") : void 0
      })
    ],
    programs: /\bdotnet\b/
  };
};

// src/config/detect/toolchains/go.ts
var go = async (folder) => {
  if (!folder.has("go.mod")) return void 0;
  return {
    name: "go",
    manifest: "go.mod",
    gates: { typecheck: "go build -o /dev/null ./...", lint: "go vet ./...", test: "go test ./..." },
    inferred: true,
    setup: folder.has("go.sum") ? "go mod download" : void 0,
    steps: [actionStep("go", { "go-version-file": folder.fromRoot("go.mod") })],
    programs: /\bgo\b/
  };
};

// src/config/detect/toolchains/java.ts
var LONG_TERM_RELEASES = [8, 17, 21, 25];
var NAMED_RELEASE = /(?:<(?:maven\.compiler\.(?:release|target)|java\.version|release)>|JavaLanguageVersion\.of\(|jvmToolchain\(|JavaVersion\.VERSION_)(?:1[._])?(\d+)/;
var java = async (folder) => {
  const manifest = folder.first(
    "pom.xml",
    "build.gradle.kts",
    "build.gradle",
    "settings.gradle.kts",
    "settings.gradle"
  );
  if (manifest === void 0) return void 0;
  const steps = [await jdkStep(folder, await folder.read(manifest))];
  const shared = { manifest, inferred: true, steps, programs: /\b(mvnw?|gradlew?|javac?)\b/ };
  if (manifest === "pom.xml")
    return { ...shared, name: "maven", gates: { test: `${folder.has("mvnw") ? "./mvnw" : "mvn"} --batch-mode test` } };
  return { ...shared, name: "gradle", gates: { test: `${folder.has("gradlew") ? "./gradlew" : "gradle"} check` } };
};
async function jdkStep(folder, manifest) {
  const file = await versionFile(folder, { ".java-version": /\S/, ".tool-versions": /^java\s/m });
  if (file) return actionStep("java", { "java-version-file": file, distribution: "temurin" });
  return actionStep("java", { "java-version": String(releaseFor(manifest)), distribution: "temurin" });
}
function releaseFor(manifest) {
  const named = Number(NAMED_RELEASE.exec(manifest)?.[1] ?? 17);
  if (named >= 17 && /JavaLanguageVersion|jvmToolchain/.test(manifest)) return named;
  const least = named < 8 ? 8 : Math.max(named, 17);
  return LONG_TERM_RELEASES.find((release) => release >= least) ?? named;
}

// src/config/detect/toolchains/make.ts
var MAKEFILES = ["GNUmakefile", "makefile", "Makefile"];
var make = async (folder) => {
  const manifest = folder.first(...MAKEFILES);
  if (manifest === void 0) return void 0;
  const rules = (await folder.read(manifest)).matchAll(/^(\w[\w ./-]{0,200}):(?!:?=)/gm);
  const targets = [...rules].flatMap(([, heads = ""]) => heads.split(" "));
  const gates = namedGates(targets, (target) => `make ${target}`);
  if (targets.includes("check")) gates.test ??= "make check";
  return { name: "make", manifest, gates, inferred: false, steps: [], programs: /\bmake\b/ };
};

// src/config/detect/toolchains/node.ts
var mapping = record(string(), unknown()).catch({});
var manifestSchema2 = object({
  name: string().catch(""),
  packageManager: string().catch(""),
  engines: mapping,
  scripts: mapping,
  dependencies: mapping,
  devDependencies: mapping,
  workspaces: unknown().optional()
});
var FROZEN = "install --frozen-lockfile";
var NPM = {
  name: "npm",
  lockfiles: ["package-lock.json", "npm-shrinkwrap.json"],
  frozen: "ci",
  loose: "install --no-package-lock",
  inEach: (script) => `npm run ${script} --workspaces --if-present`
};
var PNPM = {
  name: "pnpm",
  lockfiles: ["pnpm-lock.yaml"],
  frozen: FROZEN,
  loose: "install --no-lockfile",
  inEach: (script) => `pnpm --recursive run ${script}`
};
var YARN_1 = { name: "yarn", lockfiles: ["yarn.lock"], frozen: FROZEN, loose: "install --no-lockfile" };
var YARN = {
  ...YARN_1,
  frozen: "install --immutable",
  loose: "install --no-immutable",
  inEach: (script) => `yarn workspaces foreach --all --topological-dev run ${script}`
};
var BUN = {
  name: "bun",
  lockfiles: ["bun.lock", "bun.lockb"],
  frozen: FROZEN,
  loose: "install --no-save",
  inEach: (script) => `bun run --filter '*' ${script}`
};
var PNPM_FOR_LOCKFILE = { "5.3": "6", "5.4": "7", "6.0": "8", "6.1": "8", "9.0": "9" };
var MAX_PACKAGES_READ = 50;
var node = async (folder) => {
  const manifest = await readManifest(folder, "package.json");
  if (!manifest) return void 0;
  const [, declared, version] = /^(npm|pnpm|yarn|bun)@(\d[\w.-]*)?/.exec(manifest.packageManager) ?? [];
  const yarn = Number.parseInt(version ?? "1", 10) > 1 || folder.has(".yarnrc.yml") ? YARN : YARN_1;
  const manager = [PNPM, yarn, BUN].find(({ name: name2, lockfiles }) => declared ? name2 === declared : folder.has(...lockfiles)) ?? NPM;
  const { name, inEach } = manager;
  const packages = await workspacePackages(folder, manifest);
  const own = scriptsOf(manifest);
  const run = (script) => script === "test" && name !== "bun" ? `${name} test` : `${name} run ${script}`;
  const gates = { ...inEach && namedGates(packages.flatMap(scriptsOf), inEach), ...namedGates(own, run) };
  if (importsABuiltPackage(packages)) gates.build = own.includes("build") ? run("build") : inEach?.("build");
  const locked = folder.has(...manager.lockfiles);
  const dependencies = [manifest, ...packages].flatMap(dependenciesOf);
  const needsBrowsers = gates.browser && dependencies.some((one) => /^(@playwright\/test|playwright)$/.test(one));
  return {
    name,
    manifest: "package.json",
    gates,
    inferred: false,
    setup: locked || dependencies.length > 0 ? `${name} ${locked ? manager.frozen : manager.loose}` : void 0,
    installedAt: "node_modules",
    runnerSetup: needsBrowsers ? "npx playwright install --with-deps" : void 0,
    steps: [await runtimeStep(folder, manifest), ...await managerSteps(folder, manager, version, manifest)],
    programs: new RegExp(`\\b(${name}|bunx|npx|npm|node)\\b`)
  };
};
async function readManifest(folder, path) {
  return manifestSchema2.safeParse(parseJson(await folder.read(path))).data;
}
function scriptsOf({ scripts }) {
  const isReal = (command) => typeof command === "string" && command.trim() !== "" && !command.includes("no test specified");
  return Object.keys(scripts).filter((script) => isReal(scripts[script]));
}
function dependenciesOf({ dependencies, devDependencies }) {
  return Object.keys({ ...dependencies, ...devDependencies });
}
async function workspacePackages(folder, { workspaces }) {
  if (!workspaces && !/^packages:/m.test(await folder.read("pnpm-workspace.yaml"))) return [];
  const paths = folder.paths.filter(
    (path) => /^([^/]+\/){1,3}package\.json$/.test(path) && !/(^|\/)(node_modules|fixtures?|examples?)\//.test(path)
  );
  const manifests = await Promise.all(paths.slice(0, MAX_PACKAGES_READ).map((path) => readManifest(folder, path)));
  return manifests.filter((manifest) => manifest !== void 0);
}
function importsABuiltPackage(packages) {
  const built = packages.filter((manifest) => scriptsOf(manifest).includes("build")).map(({ name }) => name);
  return packages.flatMap(dependenciesOf).some((name) => built.includes(name));
}
async function runtimeStep(folder, { engines }) {
  const isBounded = typeof engines.node === "string" && !/(>=?\s*v?[\d.x]+|\*)\s*$/.test(engines.node);
  const file = await versionFile(folder, {
    ".nvmrc": /\S/,
    ".node-version": /\S/,
    ".tool-versions": /^node(js)?\s/m,
    "package.json": isBounded ? /\S/ : /"volta"\s*:\s*\{[^}]*"node"\s*:/
  });
  return actionStep("node", file ? { "node-version-file": file } : { "node-version": "lts/*" });
}
async function managerSteps(folder, manager, declared, { engines }) {
  if (manager === NPM) return [];
  if (manager === BUN) return [actionStep("bun", { "bun-version": declared })];
  if (manager === YARN && declared)
    return [{ tool: "yarn", run: "npm install --global --force corepack && corepack enable" }];
  if (manager !== PNPM || declared) return [npmToolStep(manager.name, declared)];
  const lockfile = /^lockfileVersion: ['"]?([\d.]+)/m.exec(await folder.read("pnpm-lock.yaml"))?.[1] ?? "";
  const hasNewerSettings = /^(onlyBuiltDependencies|overrides):/m.test(await folder.read("pnpm-workspace.yaml"));
  const required = /\d+/.exec(String(engines.pnpm))?.[0];
  const least = Math.max(Number(PNPM_FOR_LOCKFILE[lockfile] ?? 0), hasNewerSettings ? 10 : 0, Number(required ?? 0));
  return [npmToolStep("pnpm", least > 0 ? String(least) : void 0)];
}

// src/config/detect/toolchains/php.ts
var mapping2 = record(string(), unknown()).catch({});
var manifestSchema3 = object({ scripts: mapping2, require: mapping2, "require-dev": mapping2 });
var php = async (folder) => {
  const manifest = manifestSchema3.safeParse(parseJson(await folder.read("composer.json"))).data;
  if (!manifest) return void 0;
  const packages = Object.keys({ ...manifest.require, ...manifest["require-dev"] });
  const isConfigured = (tool) => folder.names.some((name) => tool.test(name));
  const hasPhpstan = isConfigured(/^phpstan\..*neon/) && packages.some((name) => /(php|lara)stan$/.test(name));
  const phpunit = isConfigured(/^phpunit\..*xml|^phpunit\.xml/) ? "vendor/bin/phpunit" : void 0;
  const newest = String(manifest.require.php).match(/\d+\.\d+/g)?.at(-1);
  return {
    name: "php",
    manifest: "composer.json",
    gates: {
      typecheck: hasPhpstan ? "vendor/bin/phpstan analyse --no-progress" : void 0,
      test: packages.includes("pestphp/pest") ? "vendor/bin/pest" : phpunit,
      ...namedGates(Object.keys(manifest.scripts), (script) => `composer run-script ${script}`)
    },
    inferred: true,
    setup: "composer install --no-interaction --no-progress",
    steps: [actionStep("php", { "php-version": newest ?? "latest" })],
    programs: /\b(composer|php\w*|pest)\b/
  };
};

// src/config/detect/toolchains/python.ts
var REQUIREMENTS = /^((dev|test)[-_])?requirements([-_](dev|tests?))?\.txt$/;
var MANIFESTS = ["pyproject.toml", "setup.py", "setup.cfg", "tox.ini", "pytest.ini"];
var TEST_GROUPS = ["dev", "test", "tests", "testing", "lint", "typing"];
var CREATE_VENV = "python3 -m venv --system-site-packages .venv && echo '*' >.venv/.gitignore";
var python = async (folder) => {
  const lists = folder.names.filter((name) => REQUIREMENTS.test(name));
  const present = [...MANIFESTS.filter((name) => folder.has(name)), ...lists];
  const [manifest] = present;
  if (manifest === void 0) return void 0;
  const text2 = await folder.readAll([...present, "mypy.ini", ".mypy.ini"]);
  const usesTox = /^\[(testenv\]|tool\.tox)/m.test(text2) && !folder.has("uv.lock", "poetry.lock");
  const { run, setup, lockfile, steps = [] } = environmentOf(folder, lists, usesTox);
  const declared = lockfile ? await folder.read(lockfile) : text2.replace(/^\s*(\[[\w."-]+\]|#.*)$/gm, "");
  const depends = (tool) => new RegExp(`(^|["'\\s])${tool}\\b`, "m").test(declared);
  const configuresMypy = /^\[(tool\.)?mypy\]/m.test(text2);
  const lint = linterOf(folder, text2, depends);
  const test = usesTox ? "tox -e py" : testRunnerOf(folder, text2);
  const gates = {
    typecheck: configuresMypy && (depends("mypy") || !lockfile) ? `${run} mypy${mypyTarget(folder, text2)}` : void 0,
    lint: lint && `${run} ${lint}`,
    test: test && `${run} ${test}`
  };
  const tools = Object.values(gates).flatMap((gate) => /-m (pytest|mypy|ruff|flake8)\b/.exec(gate ?? "")?.[1] ?? []);
  const wanted = lockfile ? [] : [...await packageArguments(folder), ...tools];
  const file = await versionFile(folder, {
    ".python-version": /\S/,
    ".tool-versions": /^python\s/m,
    "pyproject.toml": /^\s*requires-python\s*=/m
  });
  return {
    name: "python",
    manifest,
    gates,
    inferred: true,
    setup,
    runnerSetup: wanted.length > 0 ? `python3 -m pip install -q ${wanted.join(" ")}` : void 0,
    steps: [actionStep("python", file ? { "python-version-file": file } : { "python-version": "3.x" }), ...steps],
    programs: lockfile ? /\b(uv|uvx|poetry)\b/ : /\b(python3?|pip3?|pytest|tox)\b/
  };
};
function environmentOf(folder, lists, usesTox) {
  if (folder.has("uv.lock"))
    return { run: "uv run python -m", setup: "uv sync --locked", lockfile: "uv.lock", steps: [actionStep("uv", {})] };
  if (folder.has("poetry.lock")) {
    const setup = "poetry install --no-interaction";
    return { run: "poetry run python -m", setup, lockfile: "poetry.lock", steps: [pipxStep("poetry")] };
  }
  const wanted = [...lists.map((name) => `-r ${name}`), ...usesTox ? ["tox"] : []];
  if (wanted.length === 0) return { run: "python3 -m" };
  return {
    run: ".venv/bin/python -m",
    setup: `${CREATE_VENV} && .venv/bin/python -m pip install -q ${wanted.join(" ")}`
  };
}
function linterOf(folder, text2, depends) {
  if ((folder.has("ruff.toml", ".ruff.toml") || text2.includes("[tool.ruff")) && depends("ruff")) return "ruff check .";
  const configuresFlake8 = folder.has(".flake8") || text2.includes("[flake8]");
  return configuresFlake8 && depends("flake8") ? "flake8 --extend-exclude .venv" : void 0;
}
function testRunnerOf(folder, text2) {
  const tests = folder.first("tests", "test");
  if (/\bpytest\b/.test(text2) || folder.has("pytest.ini", "conftest.py", `${tests}/conftest.py`)) return "pytest";
  const isPythons = folder.paths.some((path) => path.startsWith(`${tests}/`) && path.endsWith(".py"));
  return isPythons ? `unittest discover -s ${tests}` : void 0;
}
function mypyTarget(folder, text2) {
  const settings = /^\[(?:tool\.)?mypy\]\n((?!\[).*\n?)*/m.exec(text2)?.[0] ?? "";
  if (/^\s*(files|packages|modules)\s*=/m.test(settings)) return "";
  return folder.has("src") ? " src" : " .";
}
async function packageArguments(folder) {
  const tables = (await folder.read("pyproject.toml")).split(/^\s*(?=\[[\w."-]+\])/m);
  const table = (name) => tables.find((text2) => text2.startsWith(`[${name}]`));
  const forTesting = (name) => TEST_GROUPS.filter((key) => new RegExp(`^\\s*${key}\\s*=`, "m").test(table(name) ?? ""));
  const extras = forTesting("project.optional-dependencies");
  const isPackage = folder.has("setup.py") || table("project") || table("build-system");
  return [
    ...isPackage ? [`--editable ${extras.length > 0 ? `'.[${extras.join()}]'` : "."}`] : [],
    ...forTesting("dependency-groups").map((group) => `--group ${group}`)
  ];
}

// src/config/detect/toolchains/ruby.ts
var BUNDLE_INSTALL = "bundle config set --local path vendor/bundle && bundle install";
var ruby = async (folder) => {
  if (!folder.has("Gemfile")) return void 0;
  const gems = await folder.readAll(["Gemfile", ...folder.names.filter((name) => name.endsWith(".gemspec"))]);
  const test = testCommand(folder, gems);
  if (test === void 0) return void 0;
  const file = await versionFile(folder, { ".ruby-version": /\S/, ".tool-versions": /^ruby\s/m });
  const inputs = file ? { "working-directory": folder.path === "." ? void 0 : folder.path } : { "ruby-version": "ruby" };
  return {
    name: "ruby",
    manifest: "Gemfile",
    gates: { lint: folder.has(".rubocop.yml") && /\brubocop/.test(gems) ? "bundle exec rubocop" : void 0, test },
    inferred: true,
    setup: BUNDLE_INSTALL,
    steps: [actionStep("ruby", inputs)],
    programs: /\b(bundle|ruby|rake|rails)\b/
  };
};
function testCommand(folder, gems) {
  if (folder.has(".rspec") || folder.has("spec") && /\brspec/.test(gems)) return "bundle exec rspec";
  if (!folder.paths.some((path) => /^(test|spec)\/.*\.rb$/.test(path))) return void 0;
  if (folder.has("bin/rails")) return "bin/rails test";
  return folder.has("Rakefile") ? "bundle exec rake test" : void 0;
}

// src/config/detect/manifests.ts
var TOOLCHAINS = [node, cargo, go, python, java, dotnet, ruby, php, deno, cmake, make];
var PART = /^(back-?end|front-?end|server|client|api|web|webapp|ui|app)$/i;
var GROUP = /^(apps|packages|services|libs|src|projects)$/i;
var NOT_A_PART = /^(\..*|docs?|documentation|website|site|examples?|samples?|demos?|tests?|testdata|fixtures?|vendor|third[-_]?party|node_modules|bench\w*|fuzz\w*|scripts|tools|templates?)$/i;
var MAX_FOLDERS = 40;
async function findToolchains(root) {
  const atRoot = await toolchainsIn(root, TOOLCHAINS);
  const checked = [...atRoot].filter(([, { gates }]) => gates.test);
  const wanted = TOOLCHAINS.filter((detect3) => !checked.some(([other]) => other === detect3 || other === make));
  const found = [...atRoot.values()];
  for (const path of partFolders(root, checked.length > 0)) {
    const own = wanted.filter((detect3) => !((detect3 === make || detect3 === cmake) && atRoot.size > 0));
    const here = [...(await toolchainsIn(root.folder(path), own)).values()];
    found.push(...here.filter(({ gates }) => Object.values(gates).some(Boolean)));
  }
  return found;
}
async function toolchainsIn(folder, detectors) {
  const found = /* @__PURE__ */ new Map();
  for (const detect3 of detectors) {
    const toolchain = await detect3(folder);
    if (toolchain) found.set(detect3, { ...toolchain, folder: folder.path });
  }
  return found;
}
function partFolders(root, rootHasTests) {
  const parts = root.paths.flatMap((path) => {
    const [first = "", second = "", ...rest] = path.split("/");
    if (second === "" || NOT_A_PART.test(first)) return [];
    if (rootHasTests) return PART.test(first) ? first : [];
    if (rest.length === 0) return first;
    return GROUP.test(first) && !NOT_A_PART.test(second) ? `${first}/${second}` : [];
  });
  return [...new Set(parts)].slice(0, MAX_FOLDERS);
}
function gatesOf(toolchains) {
  return GATE_KINDS.flatMap((kind) => {
    const offering = toolchains.filter(({ gates }) => gates[kind]);
    const chosen = offering.filter((one) => !offering.some((other) => outranks(other, one)));
    return chosen.map((toolchain) => {
      const hasNeighbour = chosen.some((other) => other !== toolchain && other.folder === toolchain.folder);
      const labels = [toolchain.folder === "." ? [] : toolchain.folder, hasNeighbour ? toolchain.name : []].flat();
      const name = labels.length > 0 ? `${kind} (${labels.join(", ")})` : kind;
      return { kind, name, command: toolchain.gates[kind] ?? "", toolchain };
    });
  });
}
function outranks(one, other) {
  if (one.folder !== other.folder) return false;
  return one.name === "make" && other.inferred || one.name === "cmake" && other.name === "make";
}
function inFolder(folder, command) {
  return folder === "." ? command : `(cd ${shellWord(folder)} && ${command})`;
}

// src/config/detect/gates.ts
async function resolveChecks(config, files) {
  const detected = await detect(files);
  const gates = config.gates?.map(({ name, command, cwd, timeout_seconds }) => ({
    name: name ?? command,
    command,
    cwd,
    timeoutSeconds: timeout_seconds
  }));
  const setup = config.setup === void 0 ? {} : { setup: config.setup.trim() || void 0, installedAt: void 0 };
  return { ...detected, gates: withBackpressure(gates ?? detected.gates, config), ...setup };
}
function withBackpressure(own, { backpressure }) {
  const gates = [...own];
  for (const { command, name = command, on_fail: advice } of backpressure?.gates ?? []) {
    const same = gates.find((gate) => gate.command === command && gate.cwd === void 0);
    const free = gates.some((gate) => gate.name === name) ? `${name} (backpressure)` : name;
    if (same) gates[gates.indexOf(same)] = { ...same, advice: same.advice ?? advice };
    else gates.push({ name: free, command, timeoutSeconds: GATE_TIMEOUT_SECONDS, advice });
  }
  return gates;
}
async function detect(files) {
  const toolchains = await findToolchains(new Folder(files));
  const gates = gatesOf(toolchains).map(({ name, command, toolchain: { folder } }) => ({
    name,
    command,
    cwd: folder === "." ? void 0 : folder,
    timeoutSeconds: GATE_TIMEOUT_SECONDS
  }));
  const installing = toolchains.filter(({ setup }) => setup !== void 0);
  const [only, second] = installing;
  return {
    gates,
    setup: installing.map(({ folder, setup = "" }) => inFolder(folder, setup)).join(" && ") || void 0,
    installedAt: only?.installedAt && !second ? posix2.join(only.folder, only.installedAt) : void 0
  };
}

// src/process/supervise.ts
import { spawn as spawn2 } from "node:child_process";
import { once } from "node:events";
import { Readable } from "node:stream";

// src/process/lines.ts
var MAX_LINE_BYTES = 4 * 1024 * 1024;
var NEWLINE = 10;
function eachLine(stream, onLine) {
  let parts = [];
  let size = 0;
  const emit = (line) => onLine(line.endsWith("\r") ? line.slice(0, -1) : line);
  const add = (part) => {
    if (size < MAX_LINE_BYTES && part.length > 0) parts.push(part.subarray(0, MAX_LINE_BYTES - size));
    size += part.length;
  };
  const flush = () => {
    const line = Buffer.concat(parts).toString();
    parts = [];
    size = 0;
    emit(line);
  };
  stream.on("data", (chunk) => {
    const first = chunk.indexOf(NEWLINE);
    const last = chunk.lastIndexOf(NEWLINE);
    if (first >= 0) {
      add(chunk.subarray(0, first));
      flush();
    }
    if (last > first) for (const line of chunk.toString("utf8", first + 1, last).split("\n")) emit(line);
    add(chunk.subarray(last + 1));
  });
  return new Promise((resolve) => {
    stream.once("close", () => {
      if (size > 0) flush();
      resolve();
    });
  });
}

// src/process/orphans.ts
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
var MARK_VARIABLE = "RALPH_PROCESS";
var MAX_PASSES = 20;
var WATCHDOG = `while read -r line; do groups=$line; done
[ -n "$groups" ] || exit 0
for group in $groups; do kill -s KILL -- "-$group"; done
for pass in 1 2 3; do
  for file in $(grep -lsaF -- "$1" /proc/[0-9]*/environ); do file=\${file#/proc/}; kill -s KILL "\${file%/*}"; done
done`;
var owner = randomUUID();
var groups = /* @__PURE__ */ new Set();
var watchdog;
function newMark() {
  watchdog ??= startWatchdog();
  return `${owner}.${randomUUID()}`;
}
function killOnExit(group, mark) {
  const report = () => void watchdog?.write(`${[...groups].join(" ")}
`);
  groups.add(group);
  report();
  return () => {
    signal(-group, "SIGKILL");
    for (let pass = 0; mark && pass < MAX_PASSES; pass++) {
      const found = processesWith(mark);
      if (found.length === 0) break;
      for (const pid of found) signal(pid, "SIGKILL");
    }
    groups.delete(group);
    report();
  };
}
function signal(pid, name) {
  try {
    process.kill(pid, name);
  } catch {
  }
}
function startWatchdog() {
  const child = spawn("/bin/sh", ["-c", WATCHDOG, "ralph-watchdog", `${MARK_VARIABLE}=${owner}.`], {
    cwd: "/",
    env: {},
    detached: true,
    stdio: ["pipe", "ignore", "ignore"]
  });
  const lost = () => {
    if (watchdog === child.stdin) watchdog = void 0;
  };
  child.on("error", lost).on("exit", lost).unref();
  return child.stdin.on("error", lost);
}
function processesWith(mark) {
  const pids = process.platform === "linux" ? readdirSync("/proc").map(Number).filter(Number.isInteger) : [];
  return pids.filter(
    (pid) => orEmpty(() => readFileSync(`/proc/${pid}/environ`, "latin1")).includes(`${MARK_VARIABLE}=${mark}`)
  );
}

// src/process/supervise.ts
var KILL_GRACE_MS = 2e3;
var INTERRUPT_GRACE_MS = 3e3;
var DRAIN_MS = 500;
var TAIL_BYTES = 16384;
var MAX_TIMER_MS = 2 ** 31 - 1;
var INIT_NAME = "ralph-sandbox";
async function supervise(command, options = {}) {
  if (options.signal?.aborted) return { how: "aborted", code: null, stderrTail: "" };
  const mark = newMark();
  let child;
  try {
    const env = { ...command.env, [MARK_VARIABLE]: mark };
    const stdio = Array(command.confined ? 4 : 3).fill("pipe");
    child = spawn2(command.file, command.args, { cwd: command.cwd, env, stdio, detached: true });
    if (child.pid === void 0) throw (await once(child, "error"))[0];
  } catch (error) {
    return { how: "missing", code: null, stderrTail: errorMessage(error) };
  }
  const { pid, stdin, stdout, stderr } = child;
  if (!stdin || !stdout || !stderr) throw new Error("A process was started without its pipes.");
  const endAll = killOnExit(pid, command.confined || options.isTrusted ? void 0 : mark);
  let leader = command.confined ? void 0 : pid;
  const info = child.stdio[3];
  if (info instanceof Readable)
    void eachLine(info, (line) => {
      leader ??= Number(/"child-pid": *(\d+)/.exec(line)?.[1]) || void 0;
    });
  const { input = "" } = options;
  stdin.on("error", () => void 0);
  if (typeof input === "string") stdin.end(input);
  else input.pipe(stdin);
  let how = "exited";
  const timers = [];
  const after = (ms, act) => {
    const timer = setTimeout(act, ms);
    timers.push(timer);
    return timer;
  };
  const terminate = () => {
    if (leader) signal(-leader, "SIGTERM");
    after(KILL_GRACE_MS, () => signal(command.confined && leader ? leader : -pid, "SIGKILL"));
  };
  const end2 = (reason) => {
    if (how !== "exited") return;
    how = reason;
    if (options.interruptFirst && leader) {
      signal(-leader, "SIGINT");
      after(INTERRUPT_GRACE_MS, terminate);
    } else terminate();
  };
  const abort = () => end2("aborted");
  options.signal?.addEventListener("abort", abort);
  if (options.timeoutSeconds) after(timerDelay(options.timeoutSeconds), () => end2("timeout"));
  if (options.idleSeconds) {
    const idle = after(timerDelay(options.idleSeconds), () => end2("idle"));
    for (const stream of [stdout, stderr]) stream.on("data", () => idle.refresh());
  }
  let stderrTail = "";
  const drained = Promise.all([
    eachLine(stdout, (line) => options.onLine?.(line, "stdout")),
    eachLine(stderr, (line) => {
      stderrTail += `${line.slice(-TAIL_BYTES)}
`;
      if (stderrTail.length > TAIL_BYTES * 2) stderrTail = stderrTail.slice(-TAIL_BYTES);
      options.onLine?.(line, "stderr");
    })
  ]);
  const code = await new Promise((resolve) => child.once("exit", resolve));
  options.signal?.removeEventListener("abort", abort);
  for (const timer of timers) clearTimeout(timer);
  endAll();
  const giveUp = setTimeout(() => {
    stdout.destroy();
    stderr.destroy();
  }, DRAIN_MS);
  await drained;
  clearTimeout(giveUp);
  info?.destroy();
  if (command.confined && (code === 126 || code === 127) && stderrTail.startsWith(`${INIT_NAME}: `)) how = "missing";
  return { how, code, stderrTail: stderrTail.slice(-TAIL_BYTES).trim() };
}
function timerDelay(seconds) {
  return Math.round(Math.min(Math.max(0, seconds * 1e3), MAX_TIMER_MS));
}

// src/process/which.ts
import { access, constants, stat } from "node:fs/promises";
import { delimiter, isAbsolute, join as join3 } from "node:path";
async function isInstalled(program, path) {
  if (program.includes("/")) return !isAbsolute(program) || isExecutable(program);
  return await findProgram(program, path) !== void 0;
}
async function findProgram(name, path) {
  const folders = (path ?? "").split(delimiter).filter(isAbsolute);
  const files = folders.map((folder) => join3(folder, name));
  return files[(await Promise.all(files.map(isExecutable))).indexOf(true)];
}
async function isExecutable(file) {
  try {
    await access(file, constants.X_OK);
    return (await stat(file)).isFile();
  } catch {
    return false;
  }
}

// src/agents/version.ts
var VERSION_TIMEOUT_SECONDS = 30;
async function outdatedNotice(cli, commandFor, signal2) {
  const { npm, binary } = BACKENDS[cli.backend];
  if (!npm) return void 0;
  let installed;
  await supervise(commandFor(programOf(cli), ["--version"]), {
    timeoutSeconds: VERSION_TIMEOUT_SECONDS,
    signal: signal2,
    onLine(line, stream) {
      if (stream === "stdout") installed ??= /\d+\.\d+\.\d+/.exec(line)?.[0];
    }
  });
  const tested = npm.version.replace(/-.*/, "");
  if (installed === void 0 || installed.localeCompare(tested, "en", { numeric: true }) >= 0) return void 0;
  return {
    problem: `${binary} ${installed} is older than ${tested}, which Ralph is tested with, and may refuse its flags.`,
    fix: `Update it with \`npm install --global ${npm.name}@${npm.version}\`.`
  };
}

// src/agents/detect.ts
import { tmpdir } from "node:os";
import { basename } from "node:path";
var DETECTED = BACKEND_NAMES.filter((name) => !BACKENDS[name].undetected);
var DETECTED_PROGRAMS = [...new Set(DETECTED.map((name) => BACKENDS[name].binary))].join(", ");
var NONE_FOUND = `No coding agent was found on PATH. Install one of ${DETECTED_PROGRAMS}, or name a program in \`cli.command\`.`;
function searchOnMachine(environment, signal2) {
  const env = pickVariables(environment, ["PATH", "HOME"]);
  return { path: env.PATH, commandFor: (file, args) => ({ file, args, cwd: tmpdir(), env }), signal: signal2 };
}
async function detect2(search, names = DETECTED) {
  const { path, commandFor, signal: signal2 } = search;
  const tried = /* @__PURE__ */ new Set();
  for (const name of names) {
    const { binary } = BACKENDS[name];
    if (tried.has(binary) || !await isInstalled(binary, path)) continue;
    tried.add(binary);
    const exit = await supervise(commandFor(binary, ["--version"]), {
      timeoutSeconds: VERSION_TIMEOUT_SECONDS,
      signal: signal2
    });
    if (exit.how === "exited" && exit.code === 0) return name;
  }
  return void 0;
}
function backendOfCommand(command) {
  return DETECTED.find((name) => BACKENDS[name].binary === basename(command)) ?? "custom";
}
function namedCli(cli) {
  if (isChosen(cli)) return cli;
  return cli.command === void 0 ? void 0 : { ...cli, backend: backendOfCommand(cli.command) };
}

// src/workspace/network/network.ts
import { once as once3 } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { connect as connect2, createServer, isIP as isIP3 } from "node:net";
import { join as join4 } from "node:path";

// src/workspace/network/allow-list.ts
import { BlockList, isIP } from "node:net";
var PRIVATE_RANGES = [
  "0.0.0.0/8",
  "10.0.0.0/8",
  "100.64.0.0/10",
  "127.0.0.0/8",
  "168.63.129.16",
  "169.254.0.0/16",
  "172.16.0.0/12",
  "192.0.0.0/24",
  "192.168.0.0/16",
  "198.18.0.0/15",
  "224.0.0.0/3",
  "::/96",
  "64:ff9b:1::/48",
  "fc00::/7",
  "fe80::/9",
  "ff00::/8"
];
var AllowList = class {
  #patterns = /* @__PURE__ */ new Map();
  add(pattern) {
    this.#patterns.set(JSON.stringify(pattern), pattern);
  }
  /** Whether a name or an address is listed, for that port. */
  has(host, port) {
    return [...this.#patterns.values()].some((pattern) => (pattern.port ?? port) === port && matches(pattern, host));
  }
  /** Whether a listed name may lead to this address. */
  mayLeadTo(address, port) {
    const isPrivate = PRIVATE_RANGES.flatMap((range) => parseHostPattern(range) ?? []).some(
      (range) => matches(range, address)
    );
    return !isPrivate || this.has(address, port);
  }
};
function matches(pattern, host) {
  if (!isIP(pattern.host))
    return pattern.host.startsWith("*.") ? !isIP(host) && host.endsWith(pattern.host.slice(1)) : host === pattern.host;
  if (!isIP(host)) return false;
  const range = new BlockList();
  if (pattern.bits === void 0) range.addAddress(pattern.host, familyOf(pattern.host));
  else range.addSubnet(pattern.host, pattern.bits, familyOf(pattern.host));
  return range.check(host, familyOf(host));
}
function familyOf(address) {
  return isIP(address) === 4 ? "ipv4" : "ipv6";
}

// src/workspace/network/filter-proxy.ts
import { lookup } from "node:dns/promises";
import { once as once2 } from "node:events";
import http from "node:http";
import https from "node:https";
import { connect, isIP as isIP2 } from "node:net";
import { pipeline } from "node:stream";

// src/workspace/network/relay.ts
var RELAY_FOLDER = "/run/ralph";
var RELAY_FILE = "relay.cjs";
var RELAY_SCRIPT = `const net = require('node:net');
const listen = (port, host) => new Promise((resolve, reject) => {
  net.createServer({ allowHalfOpen: true }, (inner) => {
    const outer = net.connect({ path: '${RELAY_FOLDER}/' + port, allowHalfOpen: true });
    for (const [from, to] of [[inner, outer], [outer, inner]]) from.on('error', () => to.destroy()).pipe(to);
  }).on('error', reject).listen(Number(port), host, resolve);
});
const ports = require('node:fs').readdirSync('${RELAY_FOLDER}').filter(Number);
const listening = ports.flatMap((port) => [listen(port, '127.0.0.1'), listen(port, '::1').catch(() => {})]);
Promise.all(listening).then(() => console.log('ready'));
`;
var START_RELAY = `(/usr/bin/env -i ${shellQuoted(process.execPath)} ${RELAY_FOLDER}/${RELAY_FILE} </dev/null &) | read -r ready || exit 125`;
function splice(inner, outer) {
  inner.on("error", () => outer.destroy()).pipe(outer);
  outer.on("error", () => inner.destroy()).pipe(inner);
  inner.once("close", () => outer.end(() => outer.destroy()));
  if (inner.destroyed) outer.destroy();
}

// src/workspace/network/filter-proxy.ts
var CONNECT_MS = 6e4;
var Refused = class extends Error {
};
function filterProxy(options) {
  const server = http.createServer({ requestTimeout: 0 }, (request, response) => {
    passOn(request, response, options).catch((error) => {
      const { status, reason, body } = failureOf(error);
      if (response.headersSent) response.destroy();
      else response.writeHead(status, reason, { "content-type": "text/plain; charset=utf-8" }).end(body);
    });
  });
  return server.on("connect", (request, client, head) => {
    client.on("error", () => void 0);
    tunnel(request, client, head, options).catch((error) => {
      const { status, reason, body } = failureOf(error);
      client.end(`HTTP/1.1 ${status} ${reason}\r
content-length: ${Buffer.byteLength(body)}\r
\r
${body}`).resume();
    });
  });
}
function failureOf(error) {
  const body = `Ralph's network allow-list: ${errorMessage(error)}
`;
  return error instanceof Refused ? { status: 403, reason: "Not in sandbox.allow_hosts", body } : { status: 502, reason: "Bad Gateway", body };
}
async function tunnel(request, client, head, options) {
  const target = new URL(`https://${request.url}`);
  const { proxy, checked } = await routeTo(target, options);
  const onward = proxy ? await tunnelThrough(proxy, `${target.hostname}:${portOf(target)}`) : await connected(connect({ host: hostOf(target), port: portOf(target), lookup: checked, allowHalfOpen: true }));
  client.write("HTTP/1.1 200 Connection established\r\n\r\n");
  onward.write(head);
  splice(client, onward);
}
async function passOn(request, response, options) {
  const target = new URL(request.url ?? "");
  if (target.protocol !== "http:") throw new Error("only http:// URLs are passed on. Use CONNECT for others.");
  const { proxy, checked } = await routeTo(target, options);
  const { method } = request;
  const { "proxy-authorization": _login, "proxy-connection": _connection, ...given } = request.headers;
  const headers = { ...given, host: target.host };
  const path = `${target.pathname}${target.search}`;
  const onward = proxy ? requestThrough(proxy, { method, path: `${target.origin}${path}`, headers }) : http.request({
    host: hostOf(target),
    port: portOf(target),
    path,
    method,
    headers,
    lookup: checked,
    agent: false
  });
  response.once("close", () => onward.destroy());
  request.pipe(onward.on("error", () => void 0));
  const [answer] = await once2(onward, "response");
  if (!answer?.statusCode) throw new Error(`${target.host} gave no answer.`);
  pipeline(answer, response.writeHead(answer.statusCode, answer.headers), () => void 0);
}
async function routeTo(target, { list, environment, onRefused }) {
  const [host, port] = [hostOf(target), portOf(target)];
  if (!list.has(host, port)) {
    onRefused(host, port);
    throw new Refused(`${host} is not allowed. A maintainer can add it to sandbox.allow_hosts.`);
  }
  const proxy = httpProxyFor(target, environment);
  const found = await lookup(host, { all: true }).catch((error) => {
    if (proxy) return [];
    throw error;
  });
  const allowed = found.filter(({ address }) => list.mayLeadTo(address, port));
  const barred = proxy || allowed.length === 0 ? found.find((one) => !allowed.includes(one)) : void 0;
  if (barred) {
    onRefused(barred.address, port);
    throw new Refused(`${host} leads to the private address ${barred.address}, which is not in sandbox.allow_hosts.`);
  }
  return {
    proxy: proxy === void 0 ? void 0 : new URL(proxy),
    checked(_name, { all }, done) {
      const first = allowed[0]?.address ?? "";
      if (all) done(null, allowed);
      else done(null, first, isIP2(first));
    }
  };
}
async function connected(socket) {
  await once2(socket, "connect", { signal: AbortSignal.timeout(CONNECT_MS) }).catch((error) => {
    socket.destroy();
    throw error;
  });
  return socket;
}
async function tunnelThrough(proxy, authority) {
  const request = requestThrough(proxy, { method: "CONNECT", path: authority, headers: { host: authority } });
  const timer = setTimeout(() => request.destroy(new Error("the machine\u2019s proxy gave no answer.")), CONNECT_MS).unref();
  const [{ statusCode }, socket, head] = await once2(request.end(), "connect").finally(() => clearTimeout(timer));
  socket.unshift(head);
  if (statusCode === 200) return socket;
  socket.destroy();
  throw new Error(`the machine\u2019s proxy answered ${statusCode} for ${authority}.`);
}
function requestThrough(proxy, { headers, ...request }) {
  const login = Buffer.from(decodeURIComponent(`${proxy.username}:${proxy.password}`)).toString("base64");
  const host = hostOf(proxy);
  return (proxy.protocol === "https:" ? https : http).request({
    ...request,
    host,
    servername: isIP2(host) ? "" : host,
    port: portOf(proxy),
    agent: false,
    headers: { ...headers, ...proxy.username && { "proxy-authorization": `Basic ${login}` } }
  });
}

// src/workspace/network/network.ts
var PROXY_PORT = 61380;
var MAX_CONNECTIONS = 1024;
var FIRST_FREE_PORT = 1024;
var PROXY_URL = `http://127.0.0.1:${PROXY_PORT}`;
var DIRECT = "localhost,127.0.0.1,::1";
var JAVA_OPTIONS = [
  ...["http", "https"].map((scheme) => `-D${scheme}.proxyHost=127.0.0.1 -D${scheme}.proxyPort=${PROXY_PORT}`),
  // Maven 3.9 and 4 ignore the above unless told.
  "-Daether.connector.http.useSystemProperties=true",
  "-Daether.transport.apache.useSystemProperties=true"
].join(" ");
var Network = class _Network {
  /** `folder` holds the sockets and the relay. */
  constructor(folder) {
    this.folder = folder;
  }
  folder;
  #list = new AllowList();
  #quiet = [];
  #servers = /* @__PURE__ */ new Map();
  #connections = /* @__PURE__ */ new Set();
  /** `onRefused` is given the entry that `allow_hosts` lacks. */
  static async open(environment, onRefused) {
    const network = new _Network(await mkdtemp("/tmp/ralph-network-"));
    await writeFile(join4(network.folder, RELAY_FILE), RELAY_SCRIPT);
    const proxy = filterProxy({
      list: network.#list,
      environment,
      onRefused(host, port) {
        if (!parseHostPattern(host) || network.#quiet.some((pattern) => matches(pattern, host))) return;
        if (isIP3(host) || ![80, 443].includes(port) || network.allows(host))
          onRefused(isIP3(host) === 6 ? `[${host}]:${port}` : `${host}:${port}`);
        else onRefused(host);
      }
    });
    await network.#listen(PROXY_PORT, proxy);
    return network;
  }
  /** Allows entries of `sandbox.allow_hosts`. */
  async allowListed(entries) {
    for (const pattern of entries.flatMap((entry) => parseHostPattern(entry) ?? [])) await this.#allow(pattern);
  }
  /** Allows public services, on the web's two ports. */
  allowHosts(hosts) {
    for (const host of hosts) for (const port of [80, 443]) this.#list.add({ host, port });
  }
  async allowUrls(urls) {
    for (const url of urls) {
      const [host, port] = [hostOf(url), portOf(url)];
      if (!isLoopback(host) || port >= FIRST_FREE_PORT) await this.#allow({ host, port });
    }
  }
  /** These stay refused, and nobody is told. */
  refuseQuietly(hosts) {
    this.#quiet.push(...hosts.map((host) => ({ host })));
  }
  /** Whether an entry that was once reported is allowed by now. */
  allows(entry) {
    const pattern = parseHostPattern(entry);
    return pattern !== void 0 && this.#list.has(pattern.host, pattern.port ?? 443);
  }
  /** Offers a port of this machine's loopback to the programs that start from now on. Throws a SetupError. */
  async relay(port) {
    if (port < FIRST_FREE_PORT || port === PROXY_PORT)
      throw new SetupError(
        `The sandbox cannot be offered port ${port}. Publish the service on another, from ${FIRST_FREE_PORT} up, and list that in \`sandbox.ports\`.`
      );
    if (this.#servers.has(port)) return;
    const onward = (inner) => splice(inner, connect2({ host: "localhost", port, allowHalfOpen: true, autoSelectFamily: true }));
    await this.#listen(port, createServer({ allowHalfOpen: true }, onward));
  }
  /** What makes a program use the proxy. `given` are its other variables. */
  variables(given) {
    const proxies = ["HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy", "YARN_HTTP_PROXY", "YARN_HTTPS_PROXY"];
    return {
      ...Object.fromEntries(proxies.map((name) => [name, PROXY_URL])),
      NO_PROXY: DIRECT,
      no_proxy: DIRECT,
      NODE_USE_ENV_PROXY: "1",
      JAVA_TOOL_OPTIONS: [given.JAVA_TOOL_OPTIONS, JAVA_OPTIONS].filter(Boolean).join(" ")
    };
  }
  async close() {
    for (const server of this.#servers.values()) server.close();
    for (const connection of this.#connections) connection.destroy();
    await rm(this.folder, { recursive: true, force: true });
  }
  async #allow(pattern) {
    this.#list.add(pattern);
    if (isLoopback(pattern.host) && (pattern.port ?? 0) >= FIRST_FREE_PORT) await this.relay(Number(pattern.port));
  }
  async #listen(port, server) {
    this.#servers.set(port, server);
    server.maxConnections = MAX_CONNECTIONS;
    server.on("connection", (connection) => {
      this.#connections.add(connection);
      connection.once("close", () => this.#connections.delete(connection));
    });
    await once3(server.listen(join4(this.folder, String(port))), "listening");
  }
};

// src/text/conventional.ts
var TYPES = "build|chore|ci|docs|feat|fix|perf|refactor|revert|style|test";
var PREFIX = new RegExp(`^(${TYPES})(\\([^()]+\\))?!?: \\S`);
var LOOSE_PREFIX = new RegExp(`^\\[?(${TYPES}|feature|bug|bugfix|doc|tests)(\\([^()]+\\))?(!)?(?:\\]:?|:) *`, "i");
var SPELLINGS = { feature: "feat", bug: "fix", bugfix: "fix", doc: "docs", tests: "test" };
var SIGNS = [
  ["docs", /^document|^\w+ (the |a )?(readme|docs|documentation|typo)/i],
  ["test", /^test\b|^(add|write) (\w+ )?tests?\b/i],
  ["refactor", /^(refactor|rename|extract|simplify|move)\b/i],
  ["chore", /^(bump|upgrade)\b/i],
  ["fix", /^(fix|correct|repair|prevent|stop|avoid|handle|restore|reject|guard|don[’']?t|do not)|\b(bug|crash)/i]
];
function isConventional(subject) {
  return PREFIX.test(subject);
}
function conventional(subject, usual) {
  if (isConventional(subject)) return subject;
  const [prefix = "", given, scope = "", breaks = ""] = LOOSE_PREFIX.exec(subject) ?? [];
  const words = subject.slice(prefix.length);
  const type = given?.toLowerCase() ?? SIGNS.find(([, sign]) => sign.test(words))?.[0] ?? usual;
  const lowered = words.replace(/^[A-Z](?=[a-z’']*(\s|$))/, (letter) => letter.toLowerCase());
  return `${SPELLINGS[type] ?? type}${scope}${breaks}: ${lowered.replace(/(?<!\.)\.$/, "")}`;
}

export {
  INIT_NAME,
  supervise,
  timerDelay,
  isInstalled,
  findProgram,
  SESSION_IS_LOCAL,
  START_SECONDS,
  cloudOf,
  usesVertex,
  KEY_HOSTS,
  PROXIED_PROVIDERS,
  BACKENDS,
  isChosen,
  programOf,
  installHint,
  outdatedNotice,
  DETECTED,
  DETECTED_PROGRAMS,
  NONE_FOUND,
  searchOnMachine,
  detect2 as detect,
  backendOfCommand,
  namedCli,
  RELAY_FOLDER,
  START_RELAY,
  Folder,
  GATE_KINDS,
  SETUP_ACTIONS,
  actionStep,
  npmToolStep,
  pipxStep,
  rustStep,
  runStep,
  MAKEFILES,
  CREATE_VENV,
  BUNDLE_INSTALL,
  findToolchains,
  gatesOf,
  inFolder,
  FIRST_FREE_PORT,
  Network,
  resolveChecks,
  isConventional,
  conventional,
  require_picomatch2 as require_picomatch
};
