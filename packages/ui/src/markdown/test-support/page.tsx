/// <reference types="vite/client" />
// The page that the browser tests drive.
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import '../../styles/index.css';
import { Markdown, type MarkdownProps } from '../markdown.js';

declare global {
  interface Window {
    show: (text: string, props?: MarkdownProps) => void;
  }
}

const mermaid = (): Promise<typeof import('mermaid')> => import('mermaid');
const root = createRoot(document.querySelector('main') as HTMLElement);

window.show = (text, props) => {
  flushSync(() => {
    root.render(
      <Markdown mermaid={mermaid} {...props}>
        {text}
      </Markdown>,
    );
  });
};
