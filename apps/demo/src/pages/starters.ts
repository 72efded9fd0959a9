export const starters = [
  'What is the weather in Tokyo?',
  'Send 250 to Sam',
  'Pay my overdue bills',
  'Show a sales dashboard',
  'Write a launch plan',
  'Delete my draft',
  'What time is it here?',
  'Chart the rainfall in Lisbon',
  'Plan 5 days in Rome',
  'Book a table',
  'Explain server-sent events',
  'Why is the sky blue?',
];
