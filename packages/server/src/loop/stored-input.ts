import { infoChunk, toolCallsOf } from '#core';
import { resolveFiles } from '../files/resolve-files.js';
import { addToReplyUsage } from '../model/usage.js';
import { toDecidedCall } from '../prompt/convert-tool-part.js';
import type { Amend } from '../prompt/kept-data.js';
import { carryOnNote } from '../prompt/notes.js';
import { Transcript } from '../prompt/transcript.js';
import type { LoopHost, ReplyTask } from './loop-host.js';
import type { LoopInput, LoopMessages } from './loop-input.js';
import type { Loop } from './loop.js';

/** What the loop begins with on a stored thread. */
export async function storedInput(loop: Loop, task: ReplyTask, host: LoopHost): Promise<LoopInput> {
  const { reply, isWaiting } = task;
  const amend: Amend = (id, change) => (id === reply.id ? host.write(infoChunk(change)) : host.amend(id, change));
  const decidedIds = new Set(task.decidedCalls);
  const decided = toolCallsOf(reply).flatMap((part) => (decidedIds.has(part.toolCallId) && toDecidedCall(part)) || []);
  const history = await resolveFiles(host.files, task.history);
  const transcript = await Transcript.open(history, reply, { tools: loop.settings.tools, amend, decidedIds });
  let total = reply.info?.usage;

  const note = !isWaiting && carryOnNote(transcript.paired);
  if (note) transcript.addNote(note);
  const messages: LoopMessages = {
    read: () => [...transcript.paired.messages],
    addResults: (results) => transcript.addResults(results),
    addStep(added, { model, usage }) {
      transcript.addStep(added);
      total = addToReplyUsage(total, usage);
      amend(reply.id, { model, usage: total });
    },
  };
  return { history: { ...transcript.paired, decided }, messages, isWaiting };
}
