import type { SuggestionContext } from 'toolchat/server';

/** Follow-ups to a weather report, which cost no model call. */
export function suggestions({ messages }: SuggestionContext): string[] {
  const isWeather = messages.at(-1)?.parts.some(({ type }) => type === 'tool-weather');
  return isWeather ? ['What is the weather in Oslo?', 'Chart the rainfall in Bergen', 'Plan 3 days in Kyoto'] : [];
}
