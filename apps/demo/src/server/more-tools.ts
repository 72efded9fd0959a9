import { tool } from 'toolchat';
import { z } from 'zod';
import { sampleRainfall } from './sample-data.js';

export const moreTools = {
  rainfall: tool({
    description: "Chart a city's rainfall by month. It is sample data.",
    inputSchema: z.object({ location: z.string().describe('The city') }),
    execute({ location }, { writeData }) {
      const rainfall = sampleRainfall(location);
      const driest = rainfall.months.reduce((least, next) => (next.millimetres < least.millimetres ? next : least));
      // A `data-*` part is for the page alone. The model never reads it.
      writeData({ type: 'data-tip', data: { text: `For a dry visit to ${location}, go in ${driest.month}.` } });
      return rainfall;
    },
  }),
  // The table is the input, so the page can draw it while the model writes it.
  showTable: tool({
    title: 'Table',
    description: 'Show a table, such as a plan or a comparison.',
    inputSchema: z.object({ title: z.string(), columns: z.array(z.string()), rows: z.array(z.array(z.string())) }),
    execute: ({ rows }) => ({ rowsShown: rows.length }),
  }),
  // The output schema is the form.
  askForBooking: tool({
    title: 'Booking details',
    description: 'Show a form for the details of a restaurant booking. No real booking is made.',
    inputSchema: z.object({ message: z.string().describe("The form's heading") }),
    outputSchema: z.object({
      name: z.string().min(1).max(80),
      date: z.iso.date(),
      time: z.enum(['18:00', '19:00', '20:00', '21:00']),
      guests: z.int().min(1).max(12).default(2),
      diets: z.array(z.enum(['Vegetarian', 'Vegan', 'Gluten-free'])).optional(),
      outside: z.boolean().default(false).meta({ title: 'Sit outside' }),
    }),
  }),
};
