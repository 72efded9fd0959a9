import * as reactV7 from '@ai-sdk/react';
import * as aiV7 from 'ai';
import * as reactV6 from 'ai-react-v6';
import * as aiV6 from 'ai-v6';
import { scriptedModel, type Script, type ScriptedModel } from 'toolchat/testing';

export interface Version {
  version: number;
  ai: typeof aiV7;
  react: typeof reactV7;
  model: (script: Script) => ScriptedModel;
}

/** Both majors, under the newer one's types. The tests use only what they share. */
export const versions: Version[] = [
  { version: 7, ai: aiV7, react: reactV7, model: scriptedModel },
  {
    version: 6,
    ai: aiV6 as unknown as typeof aiV7,
    react: reactV6 as unknown as typeof reactV7,
    model: (script) => ({ ...scriptedModel(script), specificationVersion: 'v3' }) as unknown as ScriptedModel,
  },
];

/** A value as it would be stored or sent: without the keys that hold `undefined`. */
export const asJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));
