export const formLabels = {
  submitForm: 'Submit',
  /** Labels a form's only field, when the schema has no title. */
  yourAnswer: 'Your answer',
  optionalField: 'optional',
  chooseOption: 'Choose…',
  addItem: 'Add',
  addItemTo: (list: string): string => `Add to ${list}`,
  removeItem: (item: string): string => `Remove ${item}`,
  fieldRequired: 'Fill in this field.',
  choiceRequired: 'Choose an option.',
  fieldInvalid: 'This value is not accepted.',
  notNumber: 'Enter a number.',
  notInteger: 'Enter a whole number.',
  notDate: 'Enter a date that exists.',
  notTime: 'Enter the whole time.',
  notJson: 'Enter valid JSON.',
  notEmail: 'Enter an email address, such as name@example.com.',
  notUrl: 'Enter a full address, such as https://example.com.',
  wrongFormat: 'This is not in the expected format.',
  mustBeChecked: 'Check this box to go on.',
  duplicateItems: 'Each item must be different.',
  /** By JSON Schema keyword. */
  fieldLimits: {
    minimum: (limit: number): string => `Enter ${limit} or more.`,
    maximum: (limit: number): string => `Enter ${limit} or less.`,
    exclusiveMinimum: (limit: number): string => `Enter more than ${limit}.`,
    exclusiveMaximum: (limit: number): string => `Enter less than ${limit}.`,
    multipleOf: (limit: number): string => `Enter a multiple of ${limit}.`,
    minLength: (limit: number): string => `Use ${limit} or more characters.`,
    maxLength: (limit: number): string => `Use ${limit} or fewer characters.`,
    minItems: (limit: number): string => `Give at least ${limit}.`,
    maxItems: (limit: number): string => `Give at most ${limit}.`,
  },
};

export type FormLabels = typeof formLabels;
