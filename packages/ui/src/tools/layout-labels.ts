export const layoutLabels = {
  layoutFailed: 'This layout could not be shown.',
  layoutPartFailed: 'This part could not be shown.',
  layoutConfirmMessage: 'Send this message?',
  layoutConfirmTool: (toolTitle: string): string => `Run “${toolTitle}”?`,
  layoutSend: 'Send',
  layoutRun: 'Run',
  layoutCancel: 'Cancel',
  layoutSubmit: 'Submit',
  layoutYes: 'Yes',
  layoutNo: 'No',
  layoutChoose: 'Choose…',
  layoutNoRows: 'No data',
  layoutTable: 'Table',
  layoutChart: 'Chart',
  layoutShowTable: 'Show as a table',
  layoutOther: 'Other',
  layoutRows: (first: number, last: number, count: number): string => `${first}–${last} of ${count}`,
  layoutPreviousPage: 'Previous page',
  layoutNextPage: 'Next page',
};

/** The strings of `toolchat/layout/react`. They load only with it. */
export type LayoutLabels = typeof layoutLabels;
