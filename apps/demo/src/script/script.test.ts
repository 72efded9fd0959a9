import { expect, test } from 'vitest';
import { script } from './script.js';

const replyTo = (lastUserText: string) =>
  script({ lastUserText, prompt: [], toolResults: [], endedCalls: [], callIndex: 0 });
const calls = (toolName: string, ...inputs: object[]) => ({ toolCalls: inputs.map((input) => ({ toolName, input })) });

test.for([
  ['What is the weather in Tokyo?', 'Tokyo'],
  ["what's the weather like in new york today", 'New York'],
  ['Weather for São Paulo, please.', 'São Paulo'],
  ['I want to know the weather in St. Louis right now!', 'St. Louis'],
  ['Paris weather', 'Paris'],
  ["What's Rio de Janeiro's forecast?", 'Rio de Janeiro'],
  ['How cold is it in Reykjavík?', 'Reykjavík'],
  ['Is it raining in 東京?', '東京'],
  ['weather Winston-Salem', 'Winston-Salem'],
  ['What is the weather in Bend for tomorrow?', 'Bend'],
  ['weather in Newcastle upon Tyne', 'Newcastle upon Tyne'],
])('%s', ([text, location]) => {
  expect(replyTo(text!)).toEqual(calls('weather', { location }));
});

test.for([
  ['Send 250 to Sam', 'Sam', 250],
  ['please transfer $1,250.50 to mary jane.', 'Mary Jane', 1250.5],
  ["Can you send 40 dollars to O'Neil for lunch?", "O'Neil", 40],
  ['Pay José 19.99', 'José', 19.99],
  ['give Ana $5 please', 'Ana', 5],
  ['I want to send 75 to Mark', 'Mark', 75],
  ['Send 20 to Sunny', 'Sunny', 20],
  ['Send 20 to Dr. Lee', 'Dr. Lee', 20],
  ['Send 30 to user42', 'User42', 30],
  ['Send -5 to Sam', 'Sam', -5],
] as const)('%s', ([text, to, amount]) => {
  expect(replyTo(text)).toEqual(calls('transferFunds', { to, amount }));
});

test.for([
  ['Delete my draft', 'askForConfirmation'],
  ['can you get rid of that draft?', 'askForConfirmation'],
  ["What's the time?", 'localTime'],
  ['Reserve a table in Lyon', 'askForBooking'],
  ['Graph the rain in Bergen', 'rainfall'],
  ['Show me a table', 'showTable'],
  ['Remind me to send the invoice', 'addTask'],
  ['Tick off the dentist', 'completeTask'],
])('%s', ([text, toolName]) => {
  expect(replyTo(text!)).toMatchObject({ toolCalls: [{ toolName }] });
});

test('several cities or people get a call each', () => {
  expect(replyTo('Weather in Oslo and Lima')).toEqual(calls('weather', { location: 'Oslo' }, { location: 'Lima' }));
  expect(replyTo('Send 5 to Sam and 6 to Ana')).toEqual(
    calls('transferFunds', { to: 'Sam', amount: 5 }, { to: 'Ana', amount: 6 }),
  );
});

test('it asks for what is missing, and guesses no amount', () => {
  expect(replyTo("What's the weather?")).toContain('For which city?');
  for (const text of [
    'Send money to Sam',
    'Send 1,50 to Sam',
    'Send 2k to Sam',
    'Send 1e3 to Sam',
    'Send 1 000 to Sam',
  ]) {
    expect(replyTo(text)).toContain('How much, and to whom?');
  }
  expect(replyTo('Hello')).toContain('I am a scripted model');
});
