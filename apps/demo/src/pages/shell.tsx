import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import 'toolchat/ui.css';
import { dollars } from '../format.js';
import icon from '../icon.svg';
import '../styles/shell.css';
import { useSession } from './session.js';

const PAGES = { Chat: '/', Popup: '/popup', Custom: '/custom', Team: '/team' };
type PageName = keyof typeof PAGES;

function TopBar({ page }: { page: PageName }): ReactNode {
  const session = useSession();
  return (
    <header className="top-bar">
      <h1>
        <img src={icon} alt="" /> toolchat
      </h1>
      <nav aria-label="Examples">
        {Object.entries(PAGES).map(([name, path]) => (
          <a key={name} href={path} aria-current={name === page ? 'page' : undefined}>
            {name}
          </a>
        ))}
      </nav>
      {session && (
        <div className="session">
          <span className="badge">{session.model}</span>
          <label>
            Drafts <output>{session.drafts}</output>
          </label>
          <label>
            Balance <output>{dollars(session.balance)}</output>
          </label>
        </div>
      )}
    </header>
  );
}

/** Shows a page under the demo's top bar. */
export function mount(page: PageName, content: ReactNode): void {
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <QueryClientProvider client={new QueryClient()}>
        <TopBar page={page} />
        <main>{content}</main>
      </QueryClientProvider>
    </StrictMode>,
  );
}
