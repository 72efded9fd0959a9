import { createContext, useContext } from 'react';
import type { ChatTools } from '#react';
import type { ChatProps } from './props.js';

// Apart from one another because tools and data renderers are often inline functions, which are new on each
// render of the app. Only the parts that use them should follow.
export const ViewContext = createContext<
  Pick<ChatProps, 'components' | 'markdown' | 'sendOnEnter' | 'timestamps' | 'feedback'>
>({});
export const ToolsContext = createContext<{ tools?: ChatTools; approvals?: ChatProps['approvals'] }>({});
export const DataContext = createContext<ChatProps['data']>(undefined);

export const ReadOnlyContext = createContext(false);
export const useIsReadOnly = (): boolean => useContext(ReadOnlyContext);
