export const orders = [
  { id: '007', region: 'North', status: 'paid', total: 0.1, customer: { name: 'A Ltd' } },
  { id: '008', region: 'South', status: 'paid', total: '12.50', customer: { name: 'B Ltd' } },
  { id: '009', region: 'North', status: 'on hold', total: 0.2, customer: { name: 'A Ltd' } },
  { id: '010', region: 'West', status: 'paid', total: null, customer: { name: 'C | D' } },
];
