/** One source of input and what it does, as WebDriver and WebDriver BiDi both take it. */
export interface Actions {
  type: 'key' | 'pointer';
  id: string;
  actions: object[];
}

/** The little that the checks need of a browser with one tab. */
export interface Driver {
  goto: (url: string) => Promise<unknown>;
  reload: () => Promise<unknown>;
  /** Takes an expression for the promise of a string. */
  evaluate: (expression: string) => Promise<string>;
  perform: (actions: Actions) => Promise<unknown>;
  close: () => Promise<void>;
}
