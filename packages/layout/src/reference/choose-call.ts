import { canonicalJson } from '#core';
import { fieldOf, isSpelled, keysOf } from './fields.js';
import { listOf, ReferenceMistake } from './mistake.js';
import { splitAt, unquote } from './syntax.js';

/** A call that a layout may refer to. */
export interface EarlierCall {
  toolName: string;
  input: unknown;
  /** `undefined` if it failed, was denied, or has not ended. */
  output: unknown;
  /** Calls that follow the same message from the person have the same number. */
  turn: number;
}

/** The start of a reference: `weather`, `weather(city=Oslo)` or `weather#2`. */
export interface CallName {
  toolName: string;
  inputs: string | undefined;
  position: string | undefined;
}

const INPUT_LENGTH = 100;

function hasInputs({ input }: EarlierCall, inputs: string): boolean {
  const conditions = splitAt(',', inputs);
  if (conditions.length === 0) return keysOf([input]).length === 0;
  return conditions.every((condition) => {
    const [, key, value = ''] = /^([^=:]+)[=:](.*)$/.exec(condition) ?? [];
    if (!key) throw new ReferenceMistake(`write "${condition}" as key=value`);
    return isSpelled(fieldOf(input, unquote(key)), unquote(value));
  });
}

const inputOf = ({ input }: EarlierCall): string => canonicalJson(input ?? {}).slice(0, INPUT_LENGTH);

/**
 * Finds a call by what every model can see of it: its tool and its input. Only the latest turn with such a call counts,
 * so the browser, which holds the end of the thread, finds the same call as the server. It never guesses.
 */
export function outputOf(calls: readonly EarlierCall[], { toolName, inputs, position }: CallName): unknown {
  const ofTool = calls.filter((call) => call.toolName === toolName);
  if (ofTool.length === 0) {
    const names = [...new Set(calls.map((call) => call.toolName))];
    throw new ReferenceMistake(`there is no call to "${toolName}", so call it first. Called so far: ${listOf(names)}`);
  }
  const matching = inputs === undefined ? ofTool : ofTool.filter((call) => hasInputs(call, inputs));
  if (matching.length === 0) {
    throw new ReferenceMistake(`no call has that input. The inputs: ${listOf(ofTool.map(inputOf).reverse())}`);
  }

  const latest = matching.filter(({ turn }) => turn === matching.at(-1)!.turn);
  const chosen = position ? latest.filter((_call, index) => index + 1 === Number(position)) : latest;
  if (new Set(chosen.filter(hasOutput).map(({ input }) => canonicalJson(input))).size > 1 || chosen.length === 0) {
    const name = inputs === undefined ? toolName : `${toolName}(${inputs})`;
    const choices = latest.map((call, index) => `${name}#${index + 1} for ${inputOf(call)}`);
    throw new ReferenceMistake(`say which call you mean: ${listOf(choices)}`);
  }
  // An earlier result must not stand in for a later call that failed.
  const last = chosen.at(-1)!;
  if (!hasOutput(last)) throw new ReferenceMistake('that call has no result. It failed, or has not ended yet');
  return last.output;
}

const hasOutput = ({ output }: EarlierCall): boolean => output !== undefined;
