const markdown = `We will put the new standing desk on sale in spring, first to people who have bought from us before.

## Goals

- Sell **400 desks** in the first quarter.
- Keep returns under 3%.
- Answer every question about assembly within a day.

## Schedule

| When | What | Who |
| --- | --- | --- |
| Week 1 | Photograph the desk and write its page | Marketing |
| Week 2 | Send 20 desks to testers | Support |
| Week 4 | Open orders to past customers | Sales |
| Week 6 | Open orders to everyone | Sales |

## Risks

1. **The motors come from one supplier.** We hold eight weeks of stock before orders open.
2. **The box weighs 38 kg.** Delivery is by two people, on a day that the buyer picks.

## Before we start

- [x] Agree on the price
- [ ] Finish the assembly guide
- [ ] Train the support team
`;

export const launchPlan = { title: 'Launch plan for the standing desk', markdown };
