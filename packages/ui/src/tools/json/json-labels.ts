export const jsonLabels = {
  rawJson: 'JSON',
  moreOfValue: 'Show more',
  itemCount: (count: number): string => (count === 1 ? '1 item' : `${count} items`),
  fieldCount: (count: number): string => (count === 1 ? '1 field' : `${count} fields`),
  pageRange: (first: number, last: number, total: number): string => `${first}–${last} of ${total}`,
  previousPage: 'Previous page',
  nextPage: 'Next page',
  resultImage: 'Image',
};

export type JsonLabels = typeof jsonLabels;
