import { useContext, useState, type ReactNode } from 'react';
import { ComposerMenu, composerMenuLabels, DictationButton, useDraft } from '#react';
import { useLabels } from '../settings.js';
import { ComposerOptionsContext } from './composer-options.js';
import { iconButton } from './icon.js';

const MICROPHONE = 'M7.5 5a2.5 2.5 0 0 1 5 0v4.5a2.5 2.5 0 0 1-5 0zM4.75 9.5a5.25 5.25 0 0 0 10.5 0M10 14.75v2.75';

export const composerLabels = {
  ...composerMenuLabels,
  dictate: 'Dictate',
  /** `code` is the browser's. */
  dictationFailed: (code: string): string => {
    if (code.endsWith('not-allowed')) return 'Allow the microphone for this site to dictate.';
    if (code === 'audio-capture') return 'No microphone was found.';
    return code === 'no-speech' ? 'No speech was heard.' : 'Dictation is not available right now.';
  },
};

/** An edit has only mentions, since it may already hold some. */
export function Controls({ isEdit }: { isEdit: boolean | undefined }): ReactNode {
  const { mentions, commands, dictation } = useContext(ComposerOptionsContext);
  const labels = useLabels(composerLabels);
  return (
    <>
      {(mentions || commands) && (
        <ComposerMenu
          className="tc-composer-menu"
          mentions={mentions}
          commands={isEdit ? undefined : commands}
          labels={labels}
        />
      )}
      {dictation && !isEdit && <Dictation language={dictation === true ? undefined : dictation.language} />}
    </>
  );
}

function Dictation({ language }: { language: string | undefined }): ReactNode {
  const labels = useLabels(composerLabels);
  const text = useDraft((draft) => draft.text);
  // The notice goes when the person tries again, or types instead.
  const [failure, setFailure] = useState<{ code: string; text?: string }>();
  if (failure && failure.text !== text) setFailure(failure.text === undefined ? { ...failure, text } : undefined);

  return (
    <>
      <DictationButton
        {...iconButton(MICROPHONE, labels.dictate)}
        className="tc-icon-button tc-dictate"
        language={language}
        // The focus stays in the field, so that Enter sends what was said.
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => setFailure(undefined)}
        onFailure={(code) => setFailure({ code })}
      />
      {failure && (
        <p className="tc-dictation-failure" role="alert">
          {labels.dictationFailed(failure.code)}
        </p>
      )}
    </>
  );
}
