import type { RefObject } from 'react';
import { useChatContext } from '../../chat-context.js';
import { typeInto } from '../composer-field.js';
import type { MentionNames } from './mention-names.js';
import type { ComposerCommand, MentionOption, MentionSource } from './types.js';
import { useMentionSearch, type MentionSearch } from './use-mention-search.js';
import type { Trigger } from './use-trigger.js';

const MAX_CHOICES = 50;

export interface Choice {
  item: MentionOption | ComposerCommand;
  label: string;
  choose: () => void;
}

interface Sources {
  input: RefObject<HTMLTextAreaElement | null>;
  names: MentionNames;
  mentions: MentionSource | undefined;
  commands: readonly ComposerCommand[] | undefined;
}

/** Those that start with the query come first. */
function matching(commands: readonly ComposerCommand[], query: string): ComposerCommand[] {
  const position = ({ name }: ComposerCommand): number =>
    name.toLowerCase().indexOf(query.normalize('NFKC').toLowerCase());
  return commands.filter((command) => position(command) >= 0).sort((a, b) => position(a) - position(b));
}

/** What the menu offers for a trigger, or nothing if it has no reason to open. */
export function useChoices(
  trigger: Trigger | undefined,
  { input, names, mentions, commands = [] }: Sources,
): { state: MentionSearch['state']; choices: Choice[] } | undefined {
  const chat = useChatContext();
  const isSearching = mentions && trigger?.kind === 'mention' && !names.isPastName(`@${trigger.query}`);
  const search = useMentionSearch(mentions, isSearching ? trigger.query : undefined);
  if (!trigger) return undefined;
  const { kind, start, query } = trigger;
  const end = start + 1 + query.length;

  function chooseMention(mention: MentionOption): void {
    const { value } = input.current!;
    const name = names.add({ id: String(mention.id), label: mention.label }, value.slice(0, start) + value.slice(end));
    typeInto(input.current!, `${name} `, start, value[end] === ' ' ? end + 1 : end);
  }

  function chooseCommand({ name, prompt, run }: ComposerCommand): void {
    typeInto(input.current!, prompt ?? (run ? '' : `/${name} `), start, end);
    run?.({ chat });
  }

  if (kind === 'command') {
    const choices = matching(commands, query).map((item) => ({
      item,
      label: `/${item.name}`,
      choose: () => chooseCommand(item),
    }));
    return choices.length > 0 ? { state: 'done', choices } : undefined;
  }
  return (
    search && {
      state: search.state,
      choices: search.options
        .slice(0, MAX_CHOICES)
        .map((item) => ({ item, label: item.label, choose: () => chooseMention(item) })),
    }
  );
}
