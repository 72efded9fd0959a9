/** The strings of `toolchat/layout/react`. They load only with it. */
export interface LayoutLabels {
  layoutFailed: string;
  layoutPartFailed: string;
  layoutConfirmMessage: string;
  layoutConfirmTool: (toolName: string) => string;
  layoutSend: string;
  layoutRun: string;
  layoutCancel: string;
  layoutSubmit: string;
  layoutYes: string;
  layoutNo: string;
  layoutChoose: string;
  layoutNoRows: string;
  layoutTable: string;
  layoutChart: string;
  layoutShowTable: string;
  layoutOther: string;
  layoutRows: (first: number, last: number, count: number) => string;
  layoutPreviousPage: string;
  layoutNextPage: string;
}

export const layoutLabels: LayoutLabels = {
  layoutFailed: 'This layout could not be shown.',
  layoutPartFailed: 'This part could not be shown.',
  layoutConfirmMessage: 'Send this message?',
  layoutConfirmTool: (toolName) => `Run ${toolName}?`,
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
  layoutRows: (first, last, count) => `${first}–${last} of ${count}`,
  layoutPreviousPage: 'Previous page',
  layoutNextPage: 'Next page',
};
