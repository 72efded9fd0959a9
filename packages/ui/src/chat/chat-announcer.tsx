import { useContext, type ReactNode } from 'react';
import { Announcer } from '#react';
import { LaterAnnouncer } from '../later/later-announcer.js';
import { SettingsContext } from '../settings.js';
import { toolLabels } from '../tools/labels.js';

export function ChatAnnouncer(): ReactNode {
  const { labels } = useContext(SettingsContext);
  return (
    <>
      <LaterAnnouncer />
      <Announcer className="tc-unseen" labels={{ toolTitle: toolLabels.toolTitle, ...labels }} />
    </>
  );
}
