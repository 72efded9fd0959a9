import { createContext, useContext, useMemo } from 'react';

/** What `<Chat>` shares with every piece inside it. Each piece also works alone, on these defaults. */
export interface Settings {
  /** Replacements for any of the kit's strings. */
  labels?: object;
  /** The language of dates and numbers. */
  locale?: string;
  /** Origins whose images load without a click. */
  imageOrigins?: string[];
}

export const SettingsContext = createContext<Settings>({});

/** One area's strings, with the app's replacements. Each area keeps its own defaults, so they load with it. */
export function useLabels<Labels extends object>(defaults: Labels): Labels {
  const { labels } = useContext(SettingsContext);
  return useMemo(() => (labels ? { ...defaults, ...labels } : defaults), [defaults, labels]);
}

export function useLocale(): string | undefined {
  return useContext(SettingsContext).locale;
}
