import { useContext, type ReactNode } from 'react';
import { lazyModule } from '../lazy-module.js';
import { ComposerOptionsContext } from './composer-options.js';

const controlsModule = lazyModule(() => import('./composer-controls.js'));

export function ComposerSlot({ name }: { name: 'composerStart' | 'composerEnd' }): ReactNode {
  const content = useContext(ComposerOptionsContext)[name];
  return (
    content && (
      <div className="tc-composer-slot" data-tc-slot={name}>
        {content}
      </div>
    )
  );
}

/** Mentions, commands and dictation, whose code loads only if the app asks for one. */
export function ComposerControls({ isEdit }: { isEdit?: boolean }): ReactNode {
  const { mentions, commands, dictation } = useContext(ComposerOptionsContext);
  const module = controlsModule.use(Boolean(mentions || commands || dictation));
  return module && <module.Controls isEdit={isEdit} />;
}
