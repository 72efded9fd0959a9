import type { ScriptContext } from 'toolchat/testing';

/** Answers from the latest page context in the prompt, as a model would. */
export function tasksOnScreen({ prompt }: ScriptContext): string {
  const texts = prompt.flatMap(({ role, content }) =>
    role === 'user' ? content.flatMap((part) => (part.type === 'text' ? part.text : [])) : [],
  );
  const note = texts.findLast((text) => text.startsWith('[The app reports')) ?? '';
  const json = /^Now on screen: (\{"tasks":.*\})\]$/m.exec(note)?.[1];
  if (!json) return 'Only the Popup page shares a task list. Ask me there.';

  const { tasks } = JSON.parse(json) as { tasks: Array<{ title: string; isDone: boolean }> };
  const open = tasks.filter(({ isDone }) => !isDone).map(({ title }) => title);
  return open.length > 0 ? `Still to do: ${open.join(', ')}. I read that from the page.` : 'Everything is done.';
}
