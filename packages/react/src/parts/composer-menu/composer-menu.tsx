import {
  forwardRef,
  useEffect,
  useId,
  useRef,
  useState,
  type ComponentPropsWithoutRef,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { useComposerField } from '../composer-field.js';
import { composeHandlers, isComposing, useBrowserLayoutEffect } from '../dom.js';
import { MentionNames } from './mention-names.js';
import type { ComposerCommand, ComposerMenuLabels, MentionOption, MentionSource } from './types.js';
import { useChoices } from './use-choices.js';
import { useTrigger } from './use-trigger.js';

export const composerMenuLabels: ComposerMenuLabels = {
  mentionList: 'Mentions',
  commandList: 'Commands',
  searchingMentions: 'Searching…',
  noMentions: 'No matches',
  mentionsFailed: 'The search failed.',
  menuCount: (count) => (count === 1 ? '1 suggestion' : `${count} suggestions`),
};

/** The props of `<ComposerMenu>`. */
export interface ComposerMenuProps extends Omit<ComponentPropsWithoutRef<'div'>, 'children'> {
  mentions?: MentionSource | undefined;
  commands?: readonly ComposerCommand[] | undefined;
  labels?: Partial<ComposerMenuLabels>;
  /** Draws the inside of an option. */
  children?: (item: MentionOption | ComposerCommand) => ReactNode;
}

/**
 * The list that `@` and `/` open. The focus stays in the `<ComposerInput>`. Its `data-state` is `closed`, `loading`,
 * `empty`, `failed` or `open`.
 */
export const ComposerMenu = /* @__PURE__ */ forwardRef<HTMLDivElement, ComposerMenuProps>(function ComposerMenu(
  { mentions, commands, labels: ownLabels, children, onMouseDown, ...props },
  ref,
) {
  const labels = { ...composerMenuLabels, ...ownLabels };
  const id = useId();
  const { input, extend } = useComposerField('ComposerMenu');
  const [names] = useState(() => new MentionNames());

  const trigger = useTrigger(input);
  const [dismissedAt, setDismissedAt] = useState<number>();
  if (dismissedAt !== undefined && dismissedAt !== trigger?.start) setDismissedAt(undefined);
  const menu = useChoices(dismissedAt === undefined ? trigger : undefined, { input, names, mentions, commands });
  const choices = menu?.choices ?? [];
  const state = !menu ? 'closed' : choices.length > 0 ? 'open' : menu.state === 'done' ? 'empty' : menu.state;

  // Each query starts at its first choice. The last query's choices stay in view while it loads, but none is active.
  const [moved, setMoved] = useState({ query: '', index: 0 });
  const query = trigger?.query ?? '';
  if (moved.index > 0 && (!menu || moved.query !== query)) setMoved({ query, index: 0 });
  const active = menu?.state === 'done' ? choices[moved.index] : undefined;
  const activeId = active && `${id}${moved.index}`;

  function handleKeyDown(event: KeyboardEvent): void {
    if (!menu || isComposing(event.nativeEvent) || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const step = event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0;
    const isChoosing = event.key === 'Enter' || (event.key === 'Tab' && choices.length > 0);
    if (event.key === 'Escape') setDismissedAt(trigger?.start);
    else if (active && step) setMoved({ query, index: (moved.index + step + choices.length) % choices.length });
    else if (active && isChoosing) active.choose();
    // An Enter that comes before the answer was meant to choose, so it must not send.
    else if (!isChoosing || menu.state !== 'loading') return;
    event.preventDefault();
    event.stopPropagation();
  }

  const latestKeyDown = useRef(handleKeyDown);
  useBrowserLayoutEffect(() => {
    latestKeyDown.current = handleKeyDown;
  });

  const listId = state === 'open' ? id : undefined;
  useBrowserLayoutEffect(() => {
    extend({
      show: names.show,
      read: names.read,
      // A text area may not have the role `combobox`, but it may have these.
      aria: {
        'aria-autocomplete': 'list',
        'aria-haspopup': 'listbox',
        'aria-controls': listId,
        'aria-activedescendant': activeId,
      },
      onKeyDown: (event) => latestKeyDown.current(event),
    });
    return () => extend(undefined);
  }, [extend, names, listId, activeId]);

  const activeOption = useRef<HTMLDivElement>(null);
  // jsdom, where apps test, has no `scrollIntoView`.
  useEffect(() => {
    activeOption.current?.scrollIntoView?.({ block: 'nearest' });
  }, [activeId]);

  const status = {
    closed: '',
    loading: labels.searchingMentions,
    empty: labels.noMentions,
    failed: labels.mentionsFailed,
    open: labels.menuCount(choices.length),
  }[state];

  return (
    <div
      {...props}
      ref={ref}
      role="presentation"
      data-state={state}
      onMouseDown={composeHandlers(onMouseDown, (event) => event.preventDefault())}
    >
      {listId && (
        <div
          id={listId}
          role="listbox"
          tabIndex={0}
          aria-label={trigger?.kind === 'command' ? labels.commandList : labels.mentionList}
        >
          {choices.map((choice, index) => (
            <div
              key={index}
              id={`${id}${index}`}
              ref={choice === active ? activeOption : undefined}
              role="option"
              aria-selected={choice === active}
              onMouseMove={() => choice !== active && setMoved({ query, index })}
              onClick={choice.choose}
            >
              {children?.(choice.item) ?? (
                <>
                  <bdi>{choice.label}</bdi>{' '}
                  {choice.item.description && <small dir="auto">{choice.item.description}</small>}
                </>
              )}
            </div>
          ))}
        </div>
      )}
      <div aria-live="polite">{status}</div>
    </div>
  );
});
