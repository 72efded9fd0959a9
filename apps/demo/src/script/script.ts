import { splitMentions } from 'toolchat';
import type { ScriptContext, ScriptedStep } from 'toolchat/testing';
import { afterResult } from './after-result.js';
import { BOOKKEEPER_TASK, bookkeeperStep } from './bookkeeper.js';
import { describeFiles } from './describe-files.js';
import { dashboard, refunds } from './layouts.js';
import { scenes } from './scenes.js';

const HELP = `I am a scripted model, so I know only a few things. Try one of these:

- What is the weather in Tokyo?
- Send 250 to Sam
- Delete my draft
- What time is it here?

For a real model, start the demo with \`OPENAI_API_KEY\`, \`ANTHROPIC_API_KEY\` or \`OPENAI_BASE_URL\`.`;

/** Stands in for a model when there is no key. Everything else in the demo is the same as with a real one. */
export function script(context: ScriptContext): ScriptedStep {
  const { lastUserText, toolResults } = context;
  if (lastUserText === BOOKKEEPER_TASK) return bookkeeperStep(toolResults);
  const last = toolResults.at(-1);
  if (last?.toolName === 'askForConfirmation' && last.output === true) {
    return { toolCalls: [{ toolName: 'deleteDraft' }] };
  }
  if (last?.toolName === 'listOrders' && last.status === 'ok') {
    const isFiltered = 'status' in (last.input as object);
    return { toolCalls: [{ toolName: 'show', input: isFiltered ? refunds : dashboard }] };
  }
  if (last) return toolResults.flatMap((result) => afterResult(result) ?? []).join('\n\n');

  const files = describeFiles(context);
  if (files.length > 0) return files.join('\n\n');

  // A request is short, and the patterns should not have to search a pasted document.
  const words = splitMentions(lastUserText.slice(0, 500)).map((piece) =>
    typeof piece === 'string' ? piece : piece.label,
  );
  const text = words.join('').replace(/\s+/g, ' ').trim();
  return scenes.find(({ when }) => when.test(text))?.reply(text, context) ?? HELP;
}
