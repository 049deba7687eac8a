import { InvalidArgumentError, Option, type Command } from 'commander';
import type { OptionRule, Wording } from '../api/call/option-rules';

/** Turns a flag's text into the API's value. `earlier` is the value so far, for a flag that can be repeated. */
type Parser<Value> = (text: string, earlier: Value | undefined) => Value;

export const AS_FLAGS: Wording = {
  option(name, value) {
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    if (value === false) return `--no-${flag}`;
    return value === undefined ? `--${flag}` : `--${flag} ${value}`;
  },
  examples: { output: '"-o build/sheet"', grid: '--grid <WxH>', exportProject: '"spritey export"' },
};

/** Refuses a wrong value while the line is parsed, so that commander's message quotes what was typed. */
export function checked<Value>(rule: OptionRule, value: Value): Value {
  const fault = rule.fault(value);
  if (fault !== undefined) throw new InvalidArgumentError(fault);
  return value;
}

/** Makes flags that take their choices, limits, defaults and conflicts from the API's option of the same name. */
export function flagMaker(
  rules: Readonly<Record<string, OptionRule>>,
  defaults: Readonly<Record<string, unknown>> = {},
): <Value>(flags: string, description: string, parse?: Parser<Value>) => Option {
  return <Value>(flags: string, description: string, parse?: Parser<Value>): Option => {
    const option = new Option(flags, description);
    const rule = rules[option.attributeName()];
    const fallback = defaults[option.attributeName()];
    if (rule.choices) option.choices(rule.choices);
    else
      option.argParser<Value>((text, earlier) =>
        checked(rule, parse ? parse(text, earlier) : (text as Value)),
      );
    if (fallback !== undefined)
      option.default(fallback, Array.isArray(fallback) ? fallback.join() : undefined);
    return option.conflicts(rule.conflicts ?? []).makeOptionMandatory(rule.required ?? false);
  };
}

/** Anything but digits becomes NaN, which every rule refuses. */
export function digits(text: string): number {
  return /^\d+$/.test(text) ? Number(text) : NaN;
}

export function repeated(text: string, earlier: readonly string[] = []): readonly string[] {
  return [...earlier, text];
}

/** The flags that were typed, as options for the API. It tells those from its defaults, so the rest are left out. */
export function typedOptions<Options>(command: Command): Options {
  const { json: _json, quiet: _quiet, ...flags } = command.opts();
  const typed = Object.entries(flags).filter(([name]) => command.getOptionValueSource(name) === 'cli');
  return Object.fromEntries(typed) as Options;
}
