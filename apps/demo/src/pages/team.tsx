import { useState, type ReactNode } from 'react';
import type { ChatTools } from 'toolchat/react';
import { ApprovalInbox, Chat } from 'toolchat/ui';
import { ExportProgress } from '../cards/export-progress.js';
import { Refund } from '../cards/refund.js';
import { ROLE_HEADER, ROLES, TEAM_API, type Role } from '../roles.js';
import type { TeamMessage } from '../server/team/tools.js';
import '../styles/team.css';
import { chatData, chatTools } from './chat-tools.js';
import { mount } from './shell.js';

const tools = {
  ...chatTools,
  refund: { component: Refund },
  exportOrders: { component: ExportProgress },
} as ChatTools<TeamMessage>;

const starters = [
  'Refund 900 on order 1042',
  'Refund 4,000 on order 1077',
  'Export last year’s orders',
  'Pay my overdue bills',
];

/** The request that a link names. */
const linkedId = new URLSearchParams(location.search).get('request') ?? undefined;

function Inbox(): ReactNode {
  const [role, setRole] = useState<Role>('manager');
  return (
    <div className="team-side">
      <div className="team-bar" role="radiogroup" aria-labelledby="inbox-of">
        <span id="inbox-of">Inbox of</span>
        {Object.entries(ROLES).map(([each, name]) => (
          <label key={each}>
            <input type="radio" name="role" checked={each === role} onChange={() => setRole(each as Role)} />
            {name}
          </label>
        ))}
      </div>
      {/* Another person is signing in, so nothing of the last one's inbox stays. */}
      <ApprovalInbox<TeamMessage>
        key={role}
        api={TEAM_API}
        headers={{ [ROLE_HEADER]: role }}
        id={linkedId}
        href={(id) => `?request=${encodeURIComponent(id)}`}
        tools={tools}
      />
    </div>
  );
}

mount(
  'Team',
  <div className="team">
    <div className="team-side">
      <p className="team-bar">
        <span>
          Chat of <strong>{ROLES.agent}</strong>
        </span>
      </p>
      <Chat<TeamMessage>
        api={TEAM_API}
        tools={tools}
        data={chatData}
        starters={starters}
        welcome="Large refunds need a manager"
      />
    </div>
    <Inbox />
  </div>,
);
